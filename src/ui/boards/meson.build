subdir('mines')
subdir('fifteen')
subdir('snake')
subdir('link')
