subdir('game')
subdir('home')
subdir('replay')
subdir('scores')
