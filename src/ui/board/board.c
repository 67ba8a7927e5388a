/* Lays a court's round out through a viewport, draws it on a canvas, and passes the court's signals
 * on to the game's class and to the interaction. */
#include "ui/board/board.h"

#include "store/settings.h"
#include "ui/board/animation.h"
#include "ui/board/canvas.h"
#include "ui/board/interaction.h"
#include "ui/board/marks.h"
#include "ui/compat.h"
#include "ui/signals.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define NATURAL_CELL_SIZE 36

typedef struct {
  const Game *game;
  RecessCourt *court;
  RecessAdvisor *advisor;
  bool is_picture;

  RecessViewport *viewport;
  BoardCanvas *canvas;
  BoardAnimation animation;
  BoardInteraction *interaction; /* NULL in a picture */

  GSettings *settings;
  GSimpleActionGroup *actions;
  GtkScrollablePolicy policies[2]; /* by GtkOrientation */
  BoardNotice notice;
  Cell wanted; /* to keep in view through the next layout, or CELL_NONE */
} RecessBoardPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (RecessBoard, recess_board, GTK_TYPE_WIDGET,
                                  G_ADD_PRIVATE (RecessBoard)
                                    G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_GAME = 1,
  PROP_COURT,
  PROP_ADVISOR,
  PROP_IS_PICTURE,
  PROP_HADJUSTMENT,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static RecessBoardPrivate *
get_private (gpointer self)
{
  return recess_board_get_instance_private (self);
}

Cell
recess_board_get_size (RecessBoard *self)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  const Options *options = &recess_board_get_state (self)->options;

  return klass->get_size != NULL ? klass->get_size (self)
                                 : (Cell){ options->width, options->height };
}

bool
recess_board_has_cell (RecessBoard *self, Cell cell)
{
  const Cell size = recess_board_get_size (self);

  return cell_is_inside (cell, size.x, size.y);
}

/* Layout */

static void
fit (RecessBoard *self)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  const Cell size = recess_board_get_size (self);
  RecessBoardPrivate *priv = get_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  Raster raster = raster_for_widget (widget);
  bool has_room = !priv->is_picture && gtk_widget_get_width (widget) > 0;
  BoardShape shape = {
    .width = size.x,
    .height = size.y,
    .margin = klass->margin,
    .min_cell_size = priv->is_picture ? 1 : klass->min_cell_size,
    .max_cell_size = klass->max_cell_size,
    .fixed_cell_size = has_room && klass->get_fixed_size != NULL ? klass->get_fixed_size (self) : 0,
    .can_turn = has_room && klass->can_turn != NULL && klass->can_turn (self),
    .padded = !priv->is_picture,
  };

  recess_viewport_fit (priv->viewport, &shape, gtk_widget_get_width (widget),
                       gtk_widget_get_height (widget), &raster);
}

void
recess_board_reveal (RecessBoard *self, Cell cell)
{
  RecessBoardPrivate *priv = get_private (self);

  if (!recess_board_has_cell (self, cell))
    return;

  /* The room may be about to change, as when a hint's sentence appears in a low window. */
  priv->wanted = cell;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  recess_viewport_reveal (priv->viewport, cell);
}

static void
recess_board_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  const Cell size = recess_board_get_size (RECESS_BOARD (widget));
  int n_cells = orientation == GTK_ORIENTATION_HORIZONTAL ? size.x : size.y;

  *minimum = 0;
  *natural =
    (int) ceil ((n_cells + 2 * RECESS_BOARD_GET_CLASS (widget)->margin) * NATURAL_CELL_SIZE);
}

static void
recess_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RecessBoard *self = RECESS_BOARD (widget);
  RecessBoardPrivate *priv = get_private (self);

  fit (self);
  if (recess_board_has_cell (self, priv->wanted))
    recess_viewport_reveal (priv->viewport, priv->wanted);
  priv->wanted = CELL_NONE;
}

/* GTK does not tell a widget that it has been moved, nor that a fractional scale has changed, and
 * either shifts it against the screen's pixels. */
static void
follow_raster (RecessBoard *self)
{
  Raster raster = raster_for_widget (GTK_WIDGET (self));

  if (!raster_equal (&raster, recess_viewport_get_raster (get_private (self)->viewport)))
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

graphene_rect_t
recess_board_locate (RecessBoard *self, graphene_rect_t area)
{
  return recess_viewport_locate (get_private (self)->viewport, area);
}

graphene_rect_t
recess_board_locate_grid (RecessBoard *self)
{
  const Cell size = recess_board_get_size (self);

  return recess_board_locate (self, GRAPHENE_RECT_INIT (0, 0, size.x, size.y));
}

int
recess_board_get_cell_size (RecessBoard *self)
{
  return MAX (1, (int) round (recess_viewport_get_cell_size (get_private (self)->viewport)));
}

Direction
recess_board_turn_direction (RecessBoard *self, Direction direction)
{
  return board_geometry_turn_direction (recess_viewport_get_geometry (get_private (self)->viewport),
                                        direction);
}

/* Drawing */

static void
append_marks (RecessBoard *self, GtkSnapshot *snapshot)
{
  RecessBoardPrivate *priv = get_private (self);
  const Hint *hint = recess_board_get_hint (self);

  /* In two passes, so that shading goes under the outlines. */
  for (int shades = true; hint != NULL && shades >= false; shades--) {
    for (guint i = 0; i < hint->marks->len; i++) {
      Mark mark = hint_get_mark (hint, i);

      if (mark.role != MARK_ROUTE && (mark.role == MARK_SHADE) == shades)
        board_canvas_append_mark (priv->canvas, snapshot, mark.cell, mark.role);
    }
  }
  if (priv->interaction != NULL && board_interaction_shows_cursor (priv->interaction))
    board_canvas_append_mark (priv->canvas, snapshot, recess_board_get_cursor (self), MARK_CURSOR);
}

static gboolean
draw_again (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

void
recess_board_queue_next_frame (RecessBoard *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), draw_again, NULL, NULL);
}

/* Puts what @append draws in a container of its own. When too many nodes have moved, the renderer
 * gives up comparing them and repaints their container, which must not be the whole board. */
static void
append_apart (RecessBoard *self, GtkSnapshot *snapshot,
              void (*append) (RecessBoard *self, GtkSnapshot *snapshot))
{
  GtkSnapshot *apart = gtk_snapshot_new ();

  if (append != NULL)
    append (self, apart);

  GskRenderNode *content = gtk_snapshot_free_to_node (apart);
  GskRenderNode *container = gsk_container_node_new (&content, content != NULL);

  gtk_snapshot_append_node (snapshot, container);
  gsk_render_node_unref (container);
  g_clear_pointer (&content, gsk_render_node_unref);
}

static void
recess_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RecessBoard *self = RECESS_BOARD (widget);
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  const Cell size = recess_board_get_size (self);
  BoardCanvas *canvas = get_private (self)->canvas;
  graphene_rect_t table = GRAPHENE_RECT_INIT (0, 0, size.x, size.y);

  if (recess_board_is_paused (self))
    return;

  board_canvas_begin_frame (canvas);
  graphene_rect_inset (&table, (float) -klass->margin, (float) -klass->margin);
  if (klass->draw_backdrop != NULL)
    board_canvas_append_backdrop (canvas, snapshot, table);
  append_apart (self, snapshot, klass->snapshot_under);
  if (!board_canvas_append_cells (canvas, snapshot))
    recess_board_queue_next_frame (self);
  append_apart (self, snapshot, klass->snapshot_over);
  append_apart (self, snapshot, append_marks);
}

static void
restyle (gpointer self)
{
  RecessPalette palette = palette_for_widget (self);

  if (board_canvas_set_palette (get_private (self)->canvas, &palette))
    gtk_widget_queue_draw (self);
}

const RecessPalette *
recess_board_get_palette (RecessBoard *self)
{
  return board_canvas_get_palette (get_private (self)->canvas);
}

void
recess_board_forget_looks (RecessBoard *self)
{
  board_canvas_forget_pictures (get_private (self)->canvas);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
recess_board_append_look (RecessBoard *self, GtkSnapshot *snapshot, RecessLook look,
                          graphene_point_t middle, double scale, double opacity)
{
  if (look == RECESS_LOOK_NOTHING || opacity <= 0 || scale * recess_board_get_cell_size (self) < 1)
    return;

  if (opacity < 1)
    gtk_snapshot_push_opacity (snapshot, opacity);
  board_canvas_append_look (get_private (self)->canvas, snapshot, look,
                            (BoardPoint){ middle.x, middle.y }, scale);
  if (opacity < 1)
    gtk_snapshot_pop (snapshot);
}

void
recess_board_paint_look (RecessBoard *self, cairo_t *cr, RecessLook look)
{
  board_canvas_paint_look (get_private (self)->canvas, cr, look);
}

cairo_t *
recess_board_begin_layer (RecessBoard *self, graphene_rect_t area)
{
  RecessBoardPrivate *priv = get_private (self);
  graphene_point_t origin = recess_board_locate (self, *graphene_rect_zero ()).origin;
  double size = recess_viewport_get_cell_size (priv->viewport);
  double along = recess_viewport_get_geometry (priv->viewport)->turned ? 0 : size;
  double across = size - along;
  cairo_t *cr = board_canvas_begin_layer (priv->canvas, recess_board_locate (self, area));

  cairo_transform (cr, &(cairo_matrix_t){ along, across, across, along, origin.x, origin.y });
  return cr;
}

cairo_t *
recess_board_begin_square (RecessBoard *self, graphene_rect_t bounds)
{
  cairo_t *cr = board_canvas_begin_layer (get_private (self)->canvas, bounds);

  cairo_translate (cr, bounds.origin.x, bounds.origin.y);
  cairo_scale (cr, bounds.size.width, bounds.size.height);
  return cr;
}

void
recess_board_end_layer (RecessBoard *self, GtkSnapshot *snapshot, cairo_t *cr)
{
  board_canvas_end_layer (get_private (self)->canvas, snapshot, cr);
}

gint64
recess_board_animate (RecessBoard *self, int milliseconds)
{
  return board_animation_start (&get_private (self)->animation, milliseconds);
}

double
recess_board_get_progress (RecessBoard *self, gint64 start, int milliseconds)
{
  return board_animation_get_progress (&get_private (self)->animation, start, milliseconds);
}

/* The cursor and words */

Cell
recess_board_get_cursor (RecessBoard *self)
{
  BoardInteraction *interaction = get_private (self)->interaction;

  return interaction != NULL ? board_interaction_get_cursor (interaction) : (Cell){ 0, 0 };
}

void
recess_board_set_cursor (RecessBoard *self, Cell cell)
{
  BoardInteraction *interaction = get_private (self)->interaction;

  if (interaction != NULL)
    board_interaction_set_cursor (interaction, cell);
}

void
recess_board_announce (RecessBoard *self, const char *text)
{
  BoardInteraction *interaction = get_private (self)->interaction;

  if (interaction != NULL)
    board_interaction_announce (interaction, text);
}

void
recess_board_set_notice (RecessBoard *self, const char *text, const RecessOffer *offers,
                         int n_offers)
{
  BoardNotice *notice = &get_private (self)->notice;

  if (g_strcmp0 (notice->text, text) != 0)
    recess_board_announce (self, text);
  if (board_notice_set (notice, text, offers, n_offers))
    g_signal_emit_by_name (self, "notice-changed");
}

const char *
recess_board_get_notice (RecessBoard *self, const RecessOffer **offers, int *n_offers)
{
  const BoardNotice *notice = &get_private (self)->notice;

  if (offers != NULL)
    *offers = notice->offers;
  if (n_offers != NULL)
    *n_offers = notice->n_offers;
  return notice->text;
}

void
recess_board_toast (RecessBoard *self, const char *text)
{
  g_signal_emit_by_name (self, "toast", text);
}

static gboolean
recess_board_grab_focus (GtkWidget *widget)
{
  BoardInteraction *interaction = get_private (widget)->interaction;

  return interaction != NULL && board_interaction_grab_focus (interaction);
}

static gboolean
recess_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  BoardInteraction *interaction = get_private (widget)->interaction;

  return interaction != NULL && board_interaction_focus (interaction);
}

/* Playing */

void
recess_board_play (RecessBoard *self, Move move)
{
  RecessPerson *person = recess_court_get_person (get_private (self)->court, 0);

  if (person != NULL)
    recess_person_play (person, &move);
}

void
recess_board_steer (RecessBoard *self, int seat, Direction direction)
{
  RecessPerson *person = recess_court_get_person (get_private (self)->court, seat);

  if (person != NULL)
    recess_person_steer (person, direction);
}

void
recess_board_set_keys (RecessBoard *self, GtkWidget *scope, KeySet keys)
{
  g_return_if_fail (RECESS_IS_BOARD (self) && get_private (self)->interaction != NULL);

  board_interaction_set_keys (get_private (self)->interaction, scope, keys);
}

/* Following the court */

static void
on_changed (RecessBoard *self)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  RecessBoardPrivate *priv = get_private (self);

  if (klass->changed != NULL)
    klass->changed (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (priv->interaction != NULL)
    board_interaction_changed (priv->interaction);
}

static void
follow_size (RecessBoard *self)
{
  RecessBoardPrivate *priv = get_private (self);
  const BoardGeometry *geometry = recess_viewport_get_geometry (priv->viewport);
  Cell shown = board_geometry_turn_cell (geometry, (Cell){ geometry->columns, geometry->rows });

  if (cell_equal (recess_board_get_size (self), shown))
    return;

  if (priv->interaction != NULL)
    board_interaction_resized (priv->interaction);
  priv->wanted = recess_board_get_cursor (self);
  recess_board_forget_looks (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  fit (self);
}

static void
on_reset (RecessBoard *self)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  RecessBoardPrivate *priv = get_private (self);

  follow_size (self);
  fit (self);
  if (klass->reset != NULL)
    klass->reset (self);
  if (priv->interaction != NULL)
    board_interaction_reset (priv->interaction);
}

static void
on_ended (RecessBoard *self)
{
  BoardInteraction *interaction = get_private (self)->interaction;

  if (interaction != NULL)
    board_interaction_ended (interaction);
}

static void
on_moved (RecessBoard *self, const RecessMoved *moved)
{
  const RecessBoardClass *klass = RECESS_BOARD_GET_CLASS (self);
  BoardInteraction *interaction = get_private (self)->interaction;

  if (interaction != NULL)
    board_interaction_moved (interaction, moved);
  follow_size (self);
  if (klass->moved != NULL)
    klass->moved (self, moved);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The object */

static void
recess_board_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (recess_board_parent_class)->map (widget);

  connect_swapped (gtk_widget_get_frame_clock (widget), "after-paint", follow_raster, widget);
}

static void
recess_board_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (widget), follow_raster, widget);
  board_animation_stop (&get_private (widget)->animation);
  board_canvas_forget_pictures (get_private (widget)->canvas);

  GTK_WIDGET_CLASS (recess_board_parent_class)->unmap (widget);
}

static void
recess_board_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (recess_board_parent_class)->css_changed (widget, change);
  restyle (widget);
}

static void
recess_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RecessBoardPrivate *priv = get_private (object);

  switch (id) {
  case PROP_GAME:
    priv->game = g_value_get_pointer (value);
    break;
  case PROP_COURT:
    priv->court = g_value_dup_object (value);
    break;
  case PROP_ADVISOR:
    priv->advisor = g_value_dup_object (value);
    break;
  case PROP_IS_PICTURE:
    priv->is_picture = g_value_get_boolean (value);
    break;
  case PROP_HADJUSTMENT:
  case PROP_VADJUSTMENT:
    recess_viewport_set_adjustment (priv->viewport, id - PROP_HADJUSTMENT,
                                    g_value_get_object (value));
    gtk_widget_queue_allocate (GTK_WIDGET (object));
    break;
  case PROP_HSCROLL_POLICY:
  case PROP_VSCROLL_POLICY:
    priv->policies[id - PROP_HSCROLL_POLICY] = g_value_get_enum (value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
recess_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  RecessBoardPrivate *priv = get_private (object);

  switch (id) {
  case PROP_HADJUSTMENT:
  case PROP_VADJUSTMENT:
    g_value_set_object (value,
                        recess_viewport_get_adjustment (priv->viewport, id - PROP_HADJUSTMENT));
    break;
  case PROP_HSCROLL_POLICY:
  case PROP_VSCROLL_POLICY:
    g_value_set_enum (value, priv->policies[id - PROP_HSCROLL_POLICY]);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static RecessLook
get_look (gpointer self, Cell cell)
{
  return RECESS_BOARD_GET_CLASS (self)->get_look (self, cell);
}

static void
draw_look (gpointer self, cairo_t *cr, RecessLook look, int size)
{
  RECESS_BOARD_GET_CLASS (self)->draw_look (self, cr, look, size);
}

static void
draw_backdrop (gpointer self, cairo_t *cr, double width, double height)
{
  RECESS_BOARD_GET_CLASS (self)->draw_backdrop (self, cr, width, height);
}

static void
recess_board_constructed (GObject *object)
{
  RecessBoard *self = RECESS_BOARD (object);
  RecessBoardPrivate *priv = get_private (self);

  G_OBJECT_CLASS (recess_board_parent_class)->constructed (object);

  restyle (self);
  if (!priv->is_picture)
    priv->interaction = board_interaction_new (self, priv->viewport, priv->game);
}

static void
recess_board_dispose (GObject *object)
{
  RecessBoardPrivate *priv = get_private (object);

  g_signal_handlers_disconnect_by_data (priv->court, object);
  g_signal_handlers_disconnect_by_data (priv->advisor, object);
  board_animation_stop (&priv->animation);
  g_clear_pointer (&priv->interaction, board_interaction_free);

  G_OBJECT_CLASS (recess_board_parent_class)->dispose (object);
}

static void
recess_board_finalize (GObject *object)
{
  RecessBoardPrivate *priv = get_private (object);

  board_canvas_free (priv->canvas);
  board_notice_set (&priv->notice, NULL, NULL, 0);
  g_clear_object (&priv->viewport);
  g_clear_object (&priv->actions);
  g_clear_object (&priv->settings);
  g_clear_object (&priv->advisor);
  g_clear_object (&priv->court);

  G_OBJECT_CLASS (recess_board_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *object_class)
{
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  g_object_class_install_property (object_class, PROP_GAME,
                                   g_param_spec_pointer ("game", NULL, NULL, flags));
  g_object_class_install_property (
    object_class, PROP_COURT, g_param_spec_object ("court", NULL, NULL, RECESS_TYPE_COURT, flags));
  g_object_class_install_property (
    object_class, PROP_ADVISOR,
    g_param_spec_object ("advisor", NULL, NULL, RECESS_TYPE_ADVISOR, flags));
  g_object_class_install_property (object_class, PROP_IS_PICTURE,
                                   g_param_spec_boolean ("is-picture", NULL, NULL, FALSE, flags));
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

  widget_class->map = recess_board_map;
  widget_class->unmap = recess_board_unmap;
  widget_class->css_changed = recess_board_css_changed;
  widget_class->measure = recess_board_measure;
  widget_class->size_allocate = recess_board_size_allocate;
  widget_class->snapshot = recess_board_snapshot;
  widget_class->focus = recess_board_focus;
  widget_class->grab_focus = recess_board_grab_focus;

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
  RecessBoardPrivate *priv = get_private (self);
  GtkWidget *widget = GTK_WIDGET (self);

  priv->viewport = recess_viewport_new ();
  priv->canvas =
    board_canvas_new (priv->viewport, (BoardArt){ get_look, draw_look, draw_backdrop, self });
  priv->animation.widget = widget;
  priv->actions = g_simple_action_group_new ();

  gtk_widget_insert_action_group (widget, "board", G_ACTION_GROUP (priv->actions));
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  connect_swapped (priv->viewport, "changed", gtk_widget_queue_draw, self);
  compat_watch_style (restyle, self);
}

RecessBoard *
recess_board_create (GType type, const Game *game, RecessCourt *court, RecessAdvisor *advisor,
                     bool is_picture)
{
  g_return_val_if_fail (g_type_is_a (type, RECESS_TYPE_BOARD), NULL);
  g_return_val_if_fail (RECESS_IS_COURT (court), NULL);

  g_autoptr (RecessAdvisor) own_advisor =
    advisor != NULL ? g_object_ref (advisor) : recess_advisor_new (court);
  RecessBoard *self =
    g_object_new (type, "game", game, "court", court, "advisor", own_advisor, "is-picture",
                  is_picture, "can-target", !is_picture, "accessible-role",
                  is_picture ? GTK_ACCESSIBLE_ROLE_IMG : GTK_ACCESSIBLE_ROLE_GRID, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (game->name), -1);
  connect_swapped (court, "reset", on_reset, self);
  connect_swapped (court, "moved", on_moved, self);
  connect_swapped (court, "ended", on_ended, self);
  connect_swapped (court, "notify::round", on_changed, self);
  connect_swapped (court, "notify::phase", on_changed, self);
  connect_swapped (own_advisor, "notify", on_changed, self);
  on_reset (self);
  on_changed (self);
  return self;
}

bool
recess_board_is_picture (RecessBoard *self)
{
  return get_private (self)->is_picture;
}

RecessCourt *
recess_board_get_court (RecessBoard *self)
{
  return get_private (self)->court;
}

RecessAdvisor *
recess_board_get_advisor (RecessBoard *self)
{
  return get_private (self)->advisor;
}

GSettings *
recess_board_get_settings (RecessBoard *self)
{
  RecessBoardPrivate *priv = get_private (self);

  if (priv->settings == NULL)
    priv->settings = recess_settings_new (priv->game->id);
  return priv->settings;
}

GActionMap *
recess_board_get_actions (RecessBoard *self)
{
  return G_ACTION_MAP (get_private (self)->actions);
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
