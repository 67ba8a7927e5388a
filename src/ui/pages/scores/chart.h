/* A line of results in the order in which they were played, with the best one marked. */
#pragma once

#include "store/statistics.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_CHART (recess_chart_get_type ())

G_DECLARE_FINAL_TYPE (RecessChart, recess_chart, RECESS, CHART, GtkWidget)

/* @series has at least two samples. */
void recess_chart_set_series (RecessChart *self, const Series *series, const MetricSpec *spec);

G_END_DECLS
