/* A level's statistics: its totals, its averages and the chart. */
#pragma once

#include "store/statistics.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RECESS_TYPE_STATISTICS_CARD (recess_statistics_card_get_type ())

G_DECLARE_FINAL_TYPE (RecessStatisticsCard, recess_statistics_card, RECESS, STATISTICS_CARD, AdwBin)

/* @series is of @metric. */
void recess_statistics_card_show (RecessStatisticsCard *self, const Statistics *statistics,
                                  const Series *series, const Options *level, int metric,
                                  bool for_expert);

G_END_DECLS
