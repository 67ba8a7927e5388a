host_lib = static_library('host', 'host.c', 'sandbox.c', dependencies: [formats_dep, gio_dep])
host_dep = declare_dependency(link_with: host_lib, dependencies: [formats_dep, gio_dep])
