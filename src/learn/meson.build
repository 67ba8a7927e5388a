learn_dep = declare_dependency(dependencies: play_dep)
