/* With glib-order.c, ThreadSanitizer must accept what GLib orders and still find what it does not.
 */
#include <gio/gio.h>
#include <stdbool.h>

static int shared;
static int stage;

/* Takes turns in a way that promises no order to the memory around it. */
static void
wait_for_stage (int wanted)
{
  while (__atomic_load_n (&stage, __ATOMIC_RELAXED) != wanted)
    g_thread_yield ();
}

static void
write_shared (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  shared++;
  __atomic_store_n (&stage, 1, __ATOMIC_RELAXED);
  wait_for_stage (2);
  g_task_return_pointer (task, NULL, NULL);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer is_done)
{
  *(bool *) is_done = true;
}

static void
share_with_a_task (bool meddles)
{
  bool is_done = false;
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_written, &is_done);

  shared = 1;
  g_task_run_in_thread (task, write_shared);
  wait_for_stage (1);
  if (meddles)
    shared++;
  __atomic_store_n (&stage, 2, __ATOMIC_RELAXED);

  while (!is_done)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_handing_data_to_a_task_and_back_is_no_race (void)
{
  share_with_a_task (false);
  g_assert_cmpint (shared, ==, 2);
}

static void
test_touching_it_meanwhile_is (void)
{
  if (g_test_subprocess ()) {
    share_with_a_task (true);
    return;
  }

  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_failed ();
  g_test_trap_assert_stderr ("*data race*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/threads/ordered", test_handing_data_to_a_task_and_back_is_no_race);
  g_test_add_func ("/threads/race", test_touching_it_meanwhile_is);
  return g_test_run ();
}
