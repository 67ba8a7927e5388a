store_lib = static_library(
  'store',
  files(
    'csv.c',
    'daily.c',
    'disk.c',
    'folder.c',
    'history-line.c',
    'history.c',
    'jobs.c',
    'levels.c',
    'result.c',
    'settings-writer.c',
    'settings.c',
    'statistics.c',
    'store-daily.c',
    'store-queries.c',
    'store-recover.c',
    'store-saves.c',
    'store-scores.c',
    'store.c',
    'summary-settings.c',
    'summary.c',
    'tables.c',
  ),
  dependencies: host_dep,
)

store_dep = declare_dependency(link_with: store_lib, dependencies: host_dep)
