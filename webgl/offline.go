package webgl

import "strings"

// NewOffline makes a context with no browser behind it, for tests and for the timeline.
// It draws nothing, and answers as an idle device with WebGL2's minimum limits and no
// extensions. If answer is not nil it is asked first, and may give a call's
// numeric result instead, or 1 for an extension that exists. Using a deleted
// object panics.
func NewOffline(answer func(*Call) (result float64, answered bool)) *Context {
	return &Context{backend: &offline{answer: answer}}
}

type offline struct {
	answer func(*Call) (float64, bool)
	// allocated is the size of the latest bufferData.
	allocated float64
}

var minimumLimits = map[Enum]float64{
	MAX_TEXTURE_SIZE:                2048,
	MAX_UNIFORM_BLOCK_SIZE:          16384,
	MAX_VERTEX_ATTRIBS:              16,
	MAX_VERTEX_UNIFORM_VECTORS:      256,
	UNIFORM_BUFFER_OFFSET_ALIGNMENT: 256,
}

func (o *offline) invoke(call *Call) reply {
	for _, arg := range call.Args {
		if arg.Object != nil && arg.Object.deleted {
			panic(call.Name + " was given " + arg.Object.Label + ", which has been deleted")
		}
	}
	if o.answer != nil {
		if result, answered := o.answer(call); answered && call.Name == "getExtension" && result != 0 {
			return reply{native: o}
		} else if answered {
			return reply{number: result}
		}
	}
	switch call.Name {
	case "getParameter":
		return reply{number: minimumLimits[Enum(call.Args[0].Number)]}
	case "getProgramParameter", "getShaderParameter":
		return reply{number: 1}
	case "clientWaitSync":
		return reply{number: float64(ALREADY_SIGNALED)}
	case "bufferData":
		o.allocated = call.Args[1].Number + float64(len(call.Args[1].Data))
	case "getBufferParameter":
		return reply{number: o.allocated}
	case "getUniformLocation", "fenceSync":
		return reply{native: o}
	}
	if strings.HasPrefix(call.Name, "create") {
		return reply{native: o}
	}
	return reply{}
}

func (*offline) resize(width, height int) (int, int) { return width, height }
