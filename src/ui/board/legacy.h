/* The old entry points, for the widgets that still use them. */
#pragma once

#include "ui/controller.h"

