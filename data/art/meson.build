# Each game's folder adds its pictures to this.
art_resources = []

subdir('fifteen')
subdir('snake')
subdir('link')
