package webgpu

import "syscall/js"

// New wraps an object with a GPUDevice as its `device`, and as its `context` a
// GPUCanvasContext that is configured for that device and for its `format`.
// Its `watchFence` is handed the promise of each Fence, and wakes the player when that settles.
func New(given js.Value) *Context {
	device, canvas := given.Get("device"), given.Get("context")
	c := newContext(&browser{device: device, canvas: canvas.Get("canvas"), watchFence: given.Get("watchFence")}, device, device.Get("queue"), canvas)
	c.Format, c.timestamps = given.Get("format").String(), device.Get("features").Call("has", "timestamp-query").Bool()
	return c
}

type browser struct {
	device, canvas, watchFence js.Value
	// staging is the one array through which all data reaches JavaScript.
	staging     js.Value
	stagingSize int
}

// A frame makes a few dozen calls, so unlike WebGL's they are not worth binding.
func (b *browser) invoke(call *Call) any {
	args := make([]any, len(call.Args))
	for index, arg := range call.Args {
		switch {
		case arg.Value != nil:
			args[index] = converted(arg.Value)
		case arg.Data != nil:
			args[index] = b.staged(arg.Data)
		default:
			args[index] = arg.Number
		}
	}
	return call.On.native.(js.Value).Call(call.Name, args...)
}

func converted(given any) any {
	switch given := given.(type) {
	case *Object:
		return given.native
	case []any:
		list := make([]any, len(given))
		for index, item := range given {
			list[index] = converted(item)
		}
		return list
	case Dict:
		dict := Dict{}
		for key, item := range given {
			// WebGPU refuses null for a member that may be absent.
			if item != nil {
				dict[key] = converted(item)
			}
		}
		return dict
	default:
		return given
	}
}

func (b *browser) staged(data []byte) js.Value {
	if len(data) > b.stagingSize {
		b.stagingSize = max(len(data), 1<<16)
		b.staging = js.Global().Get("Uint8Array").New(b.stagingSize)
	}
	js.CopyBytesToJS(b.staging, data)
	return b.staging.Call("subarray", 0, len(data))
}

func (b *browser) limit(name string) int { return b.device.Get("limits").Get(name).Int() }

// The promise's outcome is pushed onto an array. A Go callback would have to be
// released, and may be called after its player has gone.
func (b *browser) await(promise any) func() bool {
	fulfilled := js.ValueOf([]any{})
	b.watchFence.Invoke(promise.(js.Value).Call("then", fulfilled.Get("push").Call("bind", fulfilled)))
	return func() bool { return fulfilled.Length() > 0 }
}

func (*browser) read(into []byte, arrayBuffer any) {
	js.CopyBytesToGo(into, js.Global().Get("Uint8Array").New(arrayBuffer))
}

func (b *browser) resize(width, height int) {
	// Assigning a size clears the canvas, even if it is the same size.
	if b.canvas.Get("width").Int() != width || b.canvas.Get("height").Int() != height {
		b.canvas.Set("width", width)
		b.canvas.Set("height", height)
	}
}
