/* Snake's course. */
#pragma once

#include "core/course.h"

extern const Course snake_course;
