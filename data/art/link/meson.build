art_resources += gnome.compile_resources('link-art', 'link.gresource.xml', c_name: 'link_art')
