package webgpu

// NewOffline makes a context with no browser behind it, for tests. It draws
// nothing, has WebGPU's default limits and no timer, and reads back zeros.
func NewOffline() *Context {
	c := newContext(offline{}, nil, nil, nil)
	c.Format = "rgba8unorm"
	return c
}

type offline struct{}

var defaultLimits = map[string]int{
	"maxTextureDimension2D": 8192, "maxStorageBufferBindingSize": 128 << 20, "maxUniformBufferBindingSize": 64 << 10,
}

func (offline) invoke(*Call) any      { return nil }
func (offline) limit(name string) int { return defaultLimits[name] }
func (offline) await(any) func() bool { return func() bool { return true } }
func (offline) read([]byte, any)      {}
func (offline) resize(_, _ int)       {}
