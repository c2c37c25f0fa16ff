package bridge

import (
	"strings"

	"instancinglab/internal/lab"
	"instancinglab/internal/webgpu"
	"instancinglab/webgl"
)

func (s *session) trace(calls lab.Page) (ticket int) { return s.Trace(traceArray{calls}) }

// traceArray fills the page's array as the calls are made, so that Go's memory,
// which never shrinks, holds none of them.
type traceArray struct{ calls lab.Page }

func (t traceArray) Begin() { t.calls.Call("splice", 0) }

func (t traceArray) Add(call *webgl.Call) {
	args := make([]any, len(call.Args))
	for index, arg := range call.Args {
		args[index] = tracedArg(arg)
	}
	t.calls.Call("push", map[string]any{"name": call.Name, "args": args})
}

func (t traceArray) AddWebGPU(call *webgpu.Call) {
	args := make([]any, len(call.Args))
	for index, arg := range call.Args {
		switch {
		case arg.Value != nil:
			args[index] = arg.Value
		case arg.Data != nil:
			args[index] = map[string]any{"byteLength": len(arg.Data)}
		default:
			args[index] = arg.Number
		}
	}
	t.calls.Call("push", map[string]any{"name": call.Name, "args": args})
}

// longestTracedArray keeps a float texture's texels out of a trace. It is the
// most that any device takes as uniforms.
const longestTracedArray = 1 << 16

func tracedArg(arg webgl.Arg) any {
	switch {
	case arg.Kind == webgl.ArgBool:
		return arg.Number != 0
	case arg.Kind == webgl.ArgText:
		return arg.Text
	case arg.Kind == webgl.ArgTexts:
		return strings.Split(arg.Text, "\n")
	case arg.Kind == webgl.ArgObject:
		return arg.Object
	case arg.Kind == webgl.ArgFloats && len(arg.Data) <= longestTracedArray:
		floats := make([]float32, len(arg.Data)/4)
		copy(webgl.Bytes(floats), arg.Data)
		return floats
	case arg.Kind == webgl.ArgInts:
		ints := make([]int32, len(arg.Data)/4)
		copy(webgl.Bytes(ints), arg.Data)
		return ints
	case arg.Kind == webgl.ArgNumber, arg.Kind == webgl.ArgEnum:
		return arg.Number
	default:
		return map[string]any{"byteLength": len(arg.Data)}
	}
}
