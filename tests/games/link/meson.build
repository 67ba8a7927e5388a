link_grade = files('grade.c')

foreach name : ['board', 'coach', 'course', 'deal', 'released', 'rules', 'rush']
  rule_tests += {'link/' + name: [files('test-@0@.c'.format(name), 'naive.c'), link_grade]}
endforeach
