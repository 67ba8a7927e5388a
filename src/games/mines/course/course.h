/* The course of Mines: its tasks, and how they are judged and guided. */
#pragma once

#include "core/course.h"

extern const Course mines_course;
