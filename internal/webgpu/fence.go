package webgpu

import "instancinglab/webgl"

const (
	// A frame's read-back starts with four timestamps: each kind of pass's start and end.
	timestampBytes = 4 * 8
	// MostReadBack is how many bytes a frame may read back.
	MostReadBack = 1024
	mapModeRead  = 1
)

// frames is what comes back from the GPU with each frame.
type frames struct {
	// staging is the buffer that the frame being recorded copies into, if it copies anything.
	// Each frame in flight has its own, so that none waits for another.
	staging *Object
	spare   []*Object
	// readBack is the length of the experiment's part.
	readBack int

	timing, computed          bool
	queries, resolved         *Object
	timedCompute, timedRender Dict
}

func (c *Context) stagingBuffer() *Object {
	f := &c.frames
	if last := len(f.spare) - 1; f.staging == nil && last >= 0 {
		f.staging, f.spare = f.spare[last], f.spare[:last]
	} else if f.staging == nil {
		f.staging = c.CreateBuffer("readBack", timestampBytes+MostReadBack, MapRead|CopyDst)
	}
	return f.staging
}

// ReadBack copies a small buffer to where the frame's Fence will find it. Nothing waits.
func (e Encoder) ReadBack(buffer *Object) {
	e.CopyBufferToBuffer(buffer, 0, e.c.stagingBuffer(), timestampBytes, buffer.size)
	e.c.frames.readBack = buffer.size
	e.c.use(Use{buffer.Label, ByCPU, false})
}

// TimeFrame has the next frame's passes timed, if the device can.
func (c *Context) TimeFrame() {
	f := &c.frames
	f.timing = c.timestamps
	if f.timing && f.queries == nil {
		f.queries = c.own("QuerySet", "frame.timer", Dict{"type": "timestamp", "count": 4})
		f.resolved = c.CreateBuffer("frame.timestamps", timestampBytes, queryResolve|CopySrc)
		writes := func(first int) Dict {
			return Dict{"querySet": f.queries, "beginningOfPassWriteIndex": first, "endOfPassWriteIndex": first + 1}
		}
		f.timedCompute, f.timedRender = Dict{"timestampWrites": writes(0)}, writes(2)
	}
}

func (c *Context) copyTimestamps() {
	if f := &c.frames; f.timing {
		c.call(&c.encoder, "resolveQuerySet", value(f.queries), number(0), number(4), value(f.resolved), number(0))
		Encoder{c}.CopyBufferToBuffer(f.resolved, 0, c.stagingBuffer(), 0, timestampBytes)
	}
}

// Fence follows a frame.
type Fence struct {
	// ReadBack and GpuMs are set once it has passed. GpuMs is 0 if the frame was not timed.
	ReadBack []byte
	GpuMs    float64

	c               *Context
	settled         func() bool
	staging         *Object
	timed, computed bool
}

// Fence follows all that has been submitted.
func (c *Context) Fence() *Fence {
	f := &c.frames
	fence := &Fence{ReadBack: make([]byte, f.readBack), c: c, staging: f.staging, timed: f.timing, computed: f.computed}
	f.staging, f.readBack, f.timing, f.computed = nil, 0, false, false
	if fence.staging == nil {
		fence.settled = c.backend.await(c.call(c.queue, "onSubmittedWorkDone"))
	} else {
		// A buffer maps once the commands that write it have finished.
		fence.settled = c.backend.await(c.call(fence.staging, "mapAsync", number(mapModeRead)))
	}
	return fence
}

// Passed reports whether the GPU has finished the frame. It is not asked again after that.
func (f *Fence) Passed() bool {
	if !f.settled() {
		return false
	}
	if c := f.c; f.staging != nil {
		words := make([]uint64, (timestampBytes+MostReadBack)/8)
		bytes := webgl.Bytes(words)
		c.backend.read(bytes, c.call(f.staging, "getMappedRange"))
		c.call(f.staging, "unmap")
		c.frames.spare = append(c.frames.spare, f.staging)
		copy(f.ReadBack, bytes[timestampBytes:])
		start, end := words[2], words[3]
		if f.computed {
			start = words[0]
		}
		if f.timed && end > start {
			f.GpuMs = float64(end-start) / 1e6
		}
	}
	return true
}
