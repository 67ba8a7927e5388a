store_dep = host_dep
