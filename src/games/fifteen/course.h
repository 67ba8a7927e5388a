/* The method, taught a section at a time. */
#pragma once

#include "core/course.h"

typedef enum {
  FIFTEEN_TOPIC_CIRCLE,
  FIFTEEN_TOPIC_ROW,
  FIFTEEN_TOPIC_LAST_TWO,
  FIFTEEN_TOPIC_STUCK_PAIR,
  FIFTEEN_TOPIC_LAST_ROWS,
  FIFTEEN_TOPIC_FRINGE,
  FIFTEEN_N_TOPICS,
} FifteenTopic;

extern const Course fifteen_course;
