learn_lib = static_library(
  'learn',
  files('drill-supply.c', 'marking.c', 'notebook.c', 'practice.c', 'tutor.c'),
  dependencies: play_dep,
)

learn_dep = declare_dependency(link_with: learn_lib, dependencies: play_dep)
