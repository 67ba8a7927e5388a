#include "games/snake/arena/survey.h"

/* On a larger field, what lies further off does not matter yet. */
#define MAX_FLOOD 1200

#define LONG_AGO (-1000000)
#define FOREVER 1000000

/* A cell's mark is the number of the last flood that reached it, with the seat that did. */
#define MARKS_PER_FLOOD 8

static void
survey_snake (Survey *survey, const ArenaState *arena, int seat)
{
  const ArenaSnake *snake = &arena->snakes[seat];
  Cell cell = snake->tail;

  survey->snakes[seat] = (SurveySnake){ cell_to_index (snake->head, survey->width), snake->length,
                                        arena_get_heading (arena, seat) };
  for (int age = snake->length - 1; age >= 0; age--, cell = arena_follow (arena, cell)) {
    SurveyCell *spot = &survey->cells[cell_to_index (cell, survey->width)];

    spot->entered = -age;
    spot->owner = seat;
  }
}

Survey *
survey_new (const ArenaState *arena)
{
  const int n_cells = arena_count_cells (arena);
  Survey *survey = g_new (Survey, 1);

  *survey = (Survey){
    .width = arena->base.options.width,
    .n_cells = n_cells,
    .cells = g_new0 (SurveyCell, n_cells + 1),
    .queue = g_new (int, n_cells + MAX_SEATS),
    .marks = g_new0 (int, n_cells + 1),
  };

  for (int i = 0; i < n_cells; i++) {
    const Cell cell = cell_from_index (i, survey->width);

    survey->cells[i].entered = LONG_AGO;
    survey->cells[i].has_food = arena->tiles[i] == SNAKE_TILE_FOOD;
    for (Direction way = 0; way < N_DIRECTIONS; way++) {
      const Cell next = arena_next_cell (arena, cell, way);

      survey->cells[i].neighbours[way] = snake_tile_is_floor (arena_get_tile (arena, next))
                                           ? cell_to_index (next, survey->width)
                                           : n_cells;
    }
  }
  survey->cells[n_cells].entered = FOREVER;

  for (int seat = 0; seat < arena->n_seats; seat++)
    if (arena_is_alive (arena, seat))
      survey_snake (survey, arena, seat);
  return survey;
}

void
survey_free (Survey *survey)
{
  g_free (survey->cells);
  g_free (survey->queue);
  g_free (survey->marks);
  g_free (survey);
}

bool
survey_can_go (const Survey *survey, int seat, Direction way)
{
  return way != direction_opposite (survey->snakes[seat].heading) &&
         !survey_is_taken (survey, survey_look (survey, seat, way), survey->now + 1);
}

bool
survey_is_contested (const Survey *survey, int seat, int cell, int ignored_seat)
{
  for (int other = 0; other < MAX_SEATS; other++) {
    if (other == seat || other == ignored_seat ||
        survey->snakes[other].length < survey->snakes[seat].length)
      continue;
    for (Direction way = 0; way < N_DIRECTIONS; way++)
      if (survey_look (survey, other, way) == cell)
        return true;
  }
  return false;
}

static int
begin_flood (Survey *survey)
{
  return ++survey->n_floods * MARKS_PER_FLOOD;
}

/* Goes on from the first @n_queued cells of the queue, which are marked and @distance steps off. */
static void
flood (Survey *survey, int n_queued, int distance, Territory territories[MAX_SEATS])
{
  const int base = survey->n_floods * MARKS_PER_FLOOD;
  int *queue = survey->queue;
  int *marks = survey->marks;

  for (int seat = 0; seat < MAX_SEATS; seat++)
    territories[seat] = (Territory){ 0, SURVEY_FAR };

  for (int i = 0; i < n_queued && n_queued < MAX_FLOOD; distance++) {
    for (const int end = n_queued; i < end; i++) {
      const SurveyCell *from = &survey->cells[queue[i]];
      const int mark = marks[queue[i]];
      Territory *territory = &territories[mark - base];

      territory->area++;
      if (from->has_food)
        territory->food_distance = MIN (territory->food_distance, distance);

      for (Direction way = 0; way < N_DIRECTIONS; way++) {
        const int next = from->neighbours[way];

        if (marks[next] < base && !survey_is_taken (survey, next, survey->now + distance + 1)) {
          marks[next] = mark;
          queue[n_queued++] = next;
        }
      }
    }
  }
  survey->work += n_queued;
}

void
survey_divide (Survey *survey, int seat, Territory territories[MAX_SEATS])
{
  const int base = begin_flood (survey);
  int order[MAX_SEATS];
  int n_snakes = 0;

  for (int i = 1; i <= MAX_SEATS; i++) {
    const int other = (seat + i) % MAX_SEATS;
    const int length = survey->snakes[other].length;
    int place = n_snakes;

    if (length == 0)
      continue;
    for (n_snakes++; place > 0 && survey->snakes[order[place - 1]].length < length; place--)
      order[place] = order[place - 1];
    order[place] = other;
  }

  for (int i = 0; i < n_snakes; i++) {
    survey->queue[i] = survey->snakes[order[i]].head;
    survey->marks[survey->queue[i]] = base + order[i];
  }
  flood (survey, n_snakes, 0, territories);
}

Territory
survey_explore (Survey *survey, int seat, int cell)
{
  Territory territories[MAX_SEATS];

  survey->queue[0] = cell;
  survey->marks[cell] = begin_flood (survey) + seat;
  flood (survey, 1, 1, territories);
  return territories[seat];
}

int
survey_get_distance (const Survey *survey, int from, int to)
{
  return cell_distance (cell_from_index (from, survey->width), cell_from_index (to, survey->width));
}

int
survey_find_food (const Survey *survey, int cell)
{
  int nearest = cell;
  int least = G_MAXINT;

  for (int i = 0; i < survey->n_cells; i++) {
    if (survey->cells[i].has_food && survey_get_distance (survey, cell, i) < least) {
      least = survey_get_distance (survey, cell, i);
      nearest = i;
    }
  }
  return nearest;
}
