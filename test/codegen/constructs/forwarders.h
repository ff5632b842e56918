enum { COMMAND_START = 7 };
struct device;
struct operations { int (*control)(struct device *device, int command, void *arg); };
struct device { long id; struct operations *operations; };
struct disk { struct device super; };
int device_open(int flags);

static inline int device_control(struct device *device, int command, void *arg)
{
    return device->operations->control(device, command, arg);
}
static inline int disk_start(struct disk *disk) { return device_control(&disk->super, COMMAND_START, 0); }
static inline int device_open_default(void) { return device_open(0); }

static inline int device_open_next(int flags) { return device_open(flags + 1); }
static inline int device_open_narrow(long flags) { return device_open(flags); }
static inline int device_poke(struct device *device) { return device_control(device, 0, &device->operations); }
