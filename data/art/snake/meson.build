art_resources += gnome.compile_resources('snake-art', 'snake.gresource.xml', c_name: 'snake_art')
