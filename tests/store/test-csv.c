#include "store/csv.h"
#include "store/player.h"

#include <string.h>

static char *export(const char *lines)
{
  g_autoptr (History) history = history_new (g_string_new (lines));
  g_autoptr (GTimeZone) zone = g_time_zone_new_offset (3600);

  return csv_write (history, toy_games, zone);
}

static void
test_columns (void)
{
  g_autofree char *csv =
    export("1\tresult\tx\t0\trace size=9x9\twon\tdealt\tclean\t\ttime=1\tGone\t.\n"
           "1\tclear\tc\t*\t.\n"
           "1\tresult\ta\t1798167600\trace size=2x2\twon\tdaily\tclean\t2026-12-25\t"
           "time=61250 moves=7\t小明\t.\n"
           "1\tresult\tb\t1798171200\tchase size=2x2\tlost\tcode\tassisted\t\tpoints=12\t\t.\n");

  g_assert_cmpstr (
    csv, ==,
    "\xef\xbb\xbf"
    "date,game,level,name,result,ranked,assisted,daily,time_ms,moves,stars,points\r\n"
    "2026-12-25 04:00:00,\"race\",\"size=2x2\",\"小明\",won,1,0,2026-12-25,61250,7,,\r\n"
    "2026-12-25 05:00:00,\"chase\",\"size=2x2\",\"\",lost,0,1,,,,,12\r\n");
}

static void
test_names_stay_text (void)
{
  static const char *const cases[][2] = {
    { ".5", ",\"'.5\"," },     { "(3)", ",\"'(3)\"," },
    { "$4", ",\"'$4\"," },     { ".net", ",\".net\"," },
    { "=1+1", ",\"'=1+1\"," }, { "+1", ",\"'+1\"," },
    { "-1", ",\"'-1\"," },     { "@A1", ",\"'@A1\"," },
    { "007", ",\"'007\"," },   { "a \"b\", c;", ",\"a \"\"b\"\", c;\"," },
  };
  g_autoptr (Player) player = player_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *csv = NULL;

    recess_store_set_name (player->store, cases[i][0]);
    player_finish (player, .time = 5);
    csv = player_load_csv (player);
    g_assert_nonnull (strstr (csv, cases[i][1]));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/csv/columns", test_columns);
  g_test_add_func ("/csv/names-stay-text", test_names_stay_text);

  return g_test_run ();
}
