/* The system's GLib is not built for ThreadSanitizer, which would take all that GLib orders for a
 * race. These stand in front of the calls that hand data from one thread to another, and tell it
 * of just the order that each promises. */
#define _GNU_SOURCE /* NOLINT: for RTLD_NEXT */

#include <dlfcn.h>
#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>

#define REAL(name) ((__typeof__ (&(name))) dlsym (RTLD_NEXT, #name))

/* A caller's function, which runs only after what was released at @order. */
typedef struct {
  GCallback func;
  gpointer data;
  GDestroyNotify destroy;
  gpointer order;
} Later;

static Later *
later_new (GCallback func, gpointer data, GDestroyNotify destroy, gpointer order)
{
  Later *later = g_new (Later, 1);

  *later = (Later){ func, data, destroy, order != NULL ? order : later };
  __tsan_release (later);
  return later;
}

static Later
later_begin (gpointer data)
{
  const Later *later = data;

  __tsan_acquire (data);
  __tsan_acquire (later->order);
  return *later;
}

static void
later_free (gpointer data)
{
  Later later = later_begin (data);

  if (later.destroy != NULL)
    later.destroy (later.data);
  g_free (data);
}

/* Locks */

void
g_mutex_lock (GMutex *mutex)
{
  REAL (g_mutex_lock) (mutex);
  __tsan_acquire (mutex);
}

void
g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  REAL (g_mutex_unlock) (mutex);
}

void
g_cond_wait (GCond *cond, GMutex *mutex)
{
  __tsan_release (mutex);
  REAL (g_cond_wait) (cond, mutex);
  __tsan_acquire (mutex);
}

#undef g_once_init_leave

void
g_once_init_leave (volatile void *location, gsize result)
{
  __tsan_release ((void *) location);
  REAL (g_once_init_leave) (location, result);
}

/* Thread pools, GTask's among them */

static void
run_pool_job (gpointer job, gpointer data)
{
  Later later = later_begin (data);

  __tsan_acquire (job);
  ((GFunc) later.func) (job, later.data);
  __tsan_release (&((Later *) data)->func);
}

GThreadPool *
g_thread_pool_new (GFunc func, gpointer user_data, gint max_threads, gboolean exclusive,
                   GError **error)
{
  Later *later = later_new (G_CALLBACK (func), user_data, NULL, NULL);

  /* A pool of one thread runs its jobs in order, though not always on the same thread. */
  later->order = max_threads == 1 ? (gpointer) &later->func : &later->data;
  __tsan_release (later);
  return REAL (g_thread_pool_new) (run_pool_job, later, max_threads, exclusive, error);
}

gboolean
g_thread_pool_push (GThreadPool *pool, gpointer data, GError **error)
{
  __tsan_release (data);
  return REAL (g_thread_pool_push) (pool, data, error);
}

void
g_thread_pool_free (GThreadPool *pool, gboolean immediate, gboolean wait_)
{
  Later *later = pool->user_data;

  REAL (g_thread_pool_free) (pool, immediate, wait_);
  if (wait_)
    __tsan_acquire (&later->func);
}

/* The way back to the main loop */

static gboolean
run_idle (gpointer data)
{
  Later later = later_begin (data);

  return ((GSourceFunc) later.func) (later.data);
}

guint
g_idle_add_full (gint priority, GSourceFunc function, gpointer data, GDestroyNotify notify)
{
  return REAL (g_idle_add_full) (priority, run_idle,
                                 later_new (G_CALLBACK (function), data, notify, NULL), later_free);
}

static void
finish_task (GObject *source, GAsyncResult *task, gpointer data)
{
  Later later = later_begin (data);

  __tsan_acquire (task);
  g_free (data);
  if (later.func != NULL)
    ((GAsyncReadyCallback) later.func) (source, task, later.data);
}

GTask *
g_task_new (gpointer source_object, GCancellable *cancellable, GAsyncReadyCallback callback,
            gpointer callback_data)
{
  return REAL (g_task_new) (source_object, cancellable, finish_task,
                            later_new (G_CALLBACK (callback), callback_data, NULL, NULL));
}

void
g_task_return_pointer (GTask *task, gpointer result, GDestroyNotify result_destroy)
{
  __tsan_release (task);
  REAL (g_task_return_pointer) (task, result, result_destroy);
}

void
g_task_return_error (GTask *task, GError *error)
{
  __tsan_release (task);
  REAL (g_task_return_error) (task, error);
}

/* Whoever drops the last reference does so after all the others. */

void
g_object_unref (gpointer object)
{
  __tsan_release (object);
  REAL (g_object_unref) (object);
}

static void
after_last_reference (gpointer unused, GObject *object)
{
  __tsan_acquire (object);
}

void
g_task_set_task_data (GTask *task, gpointer task_data, GDestroyNotify task_data_destroy)
{
  g_object_weak_ref (G_OBJECT (task), after_last_reference, NULL);
  REAL (g_task_set_task_data) (task, task_data, task_data_destroy);
}

static _Thread_local GDestroyNotify clear_box;

static void
clear_after_last_reference (gpointer box)
{
  __tsan_acquire (box);
  if (clear_box != NULL)
    clear_box (box);
}

void
g_atomic_rc_box_release_full (gpointer mem_block, GDestroyNotify clear_func)
{
  __tsan_release (mem_block);
  clear_box = clear_func;
  REAL (g_atomic_rc_box_release_full) (mem_block, clear_after_last_reference);
}
