package player

import (
	"instancinglab/internal/render"
	"instancinglab/internal/webgpu"
	"instancinglab/webgl"
)

// graphics is a context's life, which is all that WebGL and WebGPU share here.
// Experiments make their own calls to the one that they declare.
type graphics interface {
	Reset()
	Resize(width, height int) (int, int)
	counters() *webgl.Counters
	// startTimer times the next frame on the GPU, if that can be done. A frame that
	// shows a change is urgent, and matters more than an answer still owed.
	startTimer(urgent bool)
	// fence ends a frame. What it gives says whether the GPU has finished it, and what it read back.
	// If it is announced, a Tick comes when that changes.
	fence() (check func() (passed bool, readBack []byte), announced bool)
	// readTimer gives a time once. owed says that one may yet come.
	readTimer() (ms float64, valid, owed bool)
}

// glDevice's timer answers some frames late, and frames in between go untimed.
type glDevice struct {
	*webgl.Context
	timer *render.Timer
	// running is set during a timed frame, and owed from then until the answer.
	running, owed bool
}

func newGLDevice(gl *webgl.Context) *glDevice {
	// GL takes a flat varying from a triangle's last vertex, which costs a geometry shader on
	// Direct3D and a rewrite of the indices on Metal. Ours are alike at all three, but for the
	// inspector's number of a vertex, and any of the three will do for that.
	if gl.GetExtension("WEBGL_provoking_vertex") {
		gl.ProvokingVertexWEBGL(webgl.FIRST_VERTEX_CONVENTION_WEBGL)
	}
	return &glDevice{Context: gl}
}

func (d *glDevice) Reset() {
	d.Hooks = webgl.Hooks{}
	d.Context.Reset()
	*d = glDevice{Context: d.Context}
}

func (d *glDevice) counters() *webgl.Counters { return &d.Counters }

func (d *glDevice) startTimer(urgent bool) {
	if d.timer == nil {
		d.timer = new(render.NewTimer(d.Context, "frame.timer"))
	}
	d.running = (urgent || !d.owed) && d.timer.StartTimer()
}

func (d *glDevice) fence() (func() (bool, []byte), bool) {
	if d.running {
		d.timer.StopTimer()
		d.running, d.owed = false, true
	}
	fence := d.FenceSync("frame")
	d.Flush()
	return func() (bool, []byte) {
		passed := d.Signaled(fence)
		if passed {
			d.Delete(fence.Object)
		}
		return passed, nil
	}, false
}

func (d *glDevice) readTimer() (ms float64, valid, owed bool) {
	if !d.owed {
		return 0, false, false
	}
	ms, state := d.timer.ReadTimer()
	d.owed = state == render.TimerPending
	return ms, state == render.TimerReady, d.owed
}

// gpuDevice's times come with its frames.
type gpuDevice struct {
	*webgpu.Context
	ms float64
}

func (d *gpuDevice) Reset() {
	d.Watch = nil
	d.Context.Reset()
	*d = gpuDevice{Context: d.Context}
}

func (d *gpuDevice) counters() *webgl.Counters { return &d.Counters }

func (d *gpuDevice) startTimer(bool) { d.TimeFrame() }

func (d *gpuDevice) fence() (func() (bool, []byte), bool) {
	fence := d.Fence()
	return func() (bool, []byte) {
		passed := fence.Passed()
		d.ms = max(d.ms, fence.GpuMs)
		return passed, fence.ReadBack
	}, true
}

func (d *gpuDevice) readTimer() (ms float64, valid, owed bool) {
	ms, d.ms = d.ms, 0
	return ms, ms > 0, false
}
