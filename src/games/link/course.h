/* What Link teaches: how to see a route, and which of the open pairs to take. */
#pragma once

#include "core/course.h"

extern const Course link_course;
