#include "config.h"

#include "ui/launch-options.h"

#include "formats/code.h"
#include "games/games.h"

#include <glib/gi18n-lib.h>

#define GO_ON (-1)
#define EXIT_USAGE 2

void
launch_options_add (GApplication *application)
{
  static const GOptionEntry entries[] = {
    { "game", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Go to this game"), N_ ("GAME") },
    { "code", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Play the deal with this game code"),
      N_ ("CODE") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version") },
    { NULL },
  };

  g_application_add_main_option_entries (application, entries);
  g_application_set_option_context_parameter_string (application, _ ("[FILE]"));
}

static int
complain (int status, const char *message)
{
  g_printerr ("recess: %s\n", message);
  return status;
}

static int
complain_of_game (const char *id)
{
  g_autofree char *ids = games_join_ids ();
  g_autofree char *message =
    g_strdup_printf (_ ("There is no game “%s”. The games are: %s"), id, ids);

  return complain (EXIT_USAGE, message);
}

int
launch_options_handle (GApplication *application, GVariantDict *options, bool has_settings)
{
  g_autoptr (GError) error = NULL;
  const char *id = NULL;
  const char *code = NULL;
  Options deal;

  if (g_variant_dict_contains (options, "version")) {
    g_print ("recess %s\n", VERSION);
    return EXIT_SUCCESS;
  }

  if (g_variant_dict_lookup (options, "game", "&s", &id) && game_find (games_list (), id) == NULL)
    return complain_of_game (id);

  if (g_variant_dict_lookup (options, "code", "&s", &code)) {
    if (!code_read (games_list (), code, &deal, &error))
      return complain (EXIT_USAGE, error->message);
    id = deal.game->id;
  }

  if (!has_settings)
    return complain (EXIT_FAILURE, _ ("The settings schema is missing. Install Recess again."));
  if (id == NULL)
    return GO_ON;
  if (!g_application_register (application, NULL, &error))
    return complain (EXIT_FAILURE, error->message);

  g_action_group_activate_action (G_ACTION_GROUP (application), "play", g_variant_new_string (id));
  if (code != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (application), "open-code",
                                    g_variant_new_string (code));

  return GO_ON;
}
