/* The object itself: its life, its properties and its actions. */
#include "ui/board/board-private.h"

#include "store/settings.h"

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (RecessBoard, recess_board, GTK_TYPE_WIDGET,
                                  G_ADD_PRIVATE (RecessBoard)
                                    G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_CONTROLLER = 1,
  PROP_IS_SCENE,
  PROP_HADJUSTMENT,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

RecessBoardPrivate *
board_get_private (RecessBoard *self)
{
  return recess_board_get_instance_private (self);
}

const Game *
board_get_game (RecessBoard *self)
{
  return recess_board_get_state (self)->options.game;
}

bool
board_has_cell (RecessBoard *self, Cell cell)
{
  const Options *options = &recess_board_get_state (self)->options;

  return cell_is_inside (cell, options->width, options->height);
}

void
board_listen (RecessBoard *self, gpointer controller, const char *signal, GCallback handler)
{
  g_signal_connect_swapped (controller, signal, handler, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

/* GtkWidget */

static void
recess_board_unmap (GtkWidget *widget)
{
  board_animation_stop (RECESS_BOARD (widget));

  GTK_WIDGET_CLASS (recess_board_parent_class)->unmap (widget);
}

static void
recess_board_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (recess_board_parent_class)->css_changed (widget, change);
  board_draw_restyle (widget);
}

/* GObject */

static void
recess_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RecessBoard *self = RECESS_BOARD (object);
  RecessBoardPrivate *priv = board_get_private (self);

  switch (id) {
  case PROP_CONTROLLER:
    priv->controller = g_value_dup_object (value);
    break;
  case PROP_IS_SCENE:
    priv->is_scene = g_value_get_boolean (value);
    break;
  case PROP_HADJUSTMENT:
  case PROP_VADJUSTMENT:
    board_view_set_adjustment (self, id - PROP_HADJUSTMENT, g_value_get_object (value));
    break;
  case PROP_HSCROLL_POLICY:
  case PROP_VSCROLL_POLICY:
    priv->view.policies[id - PROP_HSCROLL_POLICY] = g_value_get_enum (value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
recess_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const BoardView *view = &board_get_private (RECESS_BOARD (object))->view;

  switch (id) {
  case PROP_HADJUSTMENT:
  case PROP_VADJUSTMENT:
    g_value_set_object (value, view->adjustments[id - PROP_HADJUSTMENT]);
    break;
  case PROP_HSCROLL_POLICY:
  case PROP_VSCROLL_POLICY:
    g_value_set_enum (value, view->policies[id - PROP_HSCROLL_POLICY]);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
recess_board_constructed (GObject *object)
{
  RecessBoard *self = RECESS_BOARD (object);

  G_OBJECT_CLASS (recess_board_parent_class)->constructed (object);

  board_draw_restyle (self);
  board_view_reset (self);
  board_play_attach (self);
  if (board_get_private (self)->is_scene)
    return;

  board_accessible_attach (self);
  board_cursor_attach (self);
  board_pointer_attach (self);
  board_touch_attach (self);
  board_keys_attach (self);
}

static void
recess_board_dispose (GObject *object)
{
  RecessBoard *self = RECESS_BOARD (object);
  RecessBoardPrivate *priv = board_get_private (self);

  g_signal_handlers_disconnect_by_data (priv->controller, self);
  board_animation_stop (self);
  board_accessible_dispose (self);
  board_view_dispose (self);
  g_clear_pointer (&priv->cover.box, gtk_widget_unparent);

  G_OBJECT_CLASS (recess_board_parent_class)->dispose (object);
}

static void
recess_board_finalize (GObject *object)
{
  RecessBoard *self = RECESS_BOARD (object);
  RecessBoardPrivate *priv = board_get_private (self);

  board_draw_finalize (self);
  board_notice_clear (&priv->notice);
  g_clear_pointer (&priv->hint, hint_unref);
  g_clear_object (&priv->actions);
  g_clear_object (&priv->settings);
  g_clear_object (&priv->controller);

  G_OBJECT_CLASS (recess_board_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *object_class)
{
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  g_object_class_install_property (
    object_class, PROP_CONTROLLER,
    g_param_spec_object ("controller", NULL, NULL, RECESS_TYPE_CONTROLLER, flags));
  g_object_class_install_property (object_class, PROP_IS_SCENE,
                                   g_param_spec_boolean ("is-scene", NULL, NULL, FALSE, flags));
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
}

static void
recess_board_class_init (RecessBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = recess_board_set_property;
  object_class->get_property = recess_board_get_property;
  object_class->constructed = recess_board_constructed;
  object_class->dispose = recess_board_dispose;
  object_class->finalize = recess_board_finalize;

  widget_class->unmap = recess_board_unmap;
  widget_class->css_changed = recess_board_css_changed;
  widget_class->measure = board_view_measure;
  widget_class->size_allocate = board_view_allocate;
  widget_class->snapshot = board_draw_snapshot;
  widget_class->focus = board_cursor_focus;
  widget_class->grab_focus = board_cursor_grab_focus;

  klass->min_cell_size = 24;
  klass->max_cell_size = 128;

  install_properties (object_class);
  g_signal_new ("notice-changed", RECESS_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("toast", RECESS_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
recess_board_init (RecessBoard *self)
{
  RecessBoardPrivate *priv = board_get_private (self);

  priv->actions = g_simple_action_group_new ();
  gtk_widget_insert_action_group (GTK_WIDGET (self), "board", G_ACTION_GROUP (priv->actions));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);

  board_view_init (self);
  board_draw_init (self);
}

RecessController *
recess_board_get_controller (RecessBoard *self)
{
  return board_get_private (self)->controller;
}

const GameState *
recess_board_get_state (RecessBoard *self)
{
  return recess_controller_get_state (recess_board_get_controller (self));
}

const Hint *
recess_board_get_hint (RecessBoard *self)
{
  return recess_controller_get_hint (recess_board_get_controller (self));
}

void
recess_board_play (RecessBoard *self, Move move)
{
  recess_controller_play (recess_board_get_controller (self), &move);
}

bool
recess_board_is_live (RecessBoard *self)
{
  return recess_controller_get_phase (recess_board_get_controller (self)) != RECESS_PHASE_VIEWING;
}

GSettings *
recess_board_get_settings (RecessBoard *self)
{
  RecessBoardPrivate *priv = board_get_private (self);

  if (priv->settings == NULL)
    priv->settings = recess_settings_new (board_get_game (self)->id);
  return priv->settings;
}

GActionMap *
recess_board_get_actions (RecessBoard *self)
{
  return G_ACTION_MAP (board_get_private (self)->actions);
}

static GSimpleAction *
get_action (RecessBoard *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (recess_board_get_actions (self), name));
}

void
recess_board_enable_action (RecessBoard *self, const char *name, bool enabled)
{
  g_simple_action_set_enabled (get_action (self, name), enabled);
}

void
recess_board_set_action_state (RecessBoard *self, const char *name, GVariant *state)
{
  g_simple_action_set_state (get_action (self, name), state);
}
