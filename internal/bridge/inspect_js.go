package bridge

import (
	"strings"
	"syscall/js"

	"instancinglab/internal/inspect"
	"instancinglab/internal/player"
	"instancinglab/webgl"
)

func init() {
	methods["inspect"] = func(p *player.Player, args []js.Value) any { return p.Inspect(args[0].Bool()) }
	methods["pick"] = func(p *player.Player, args []js.Value) any { return p.Pick(args[0].Float(), args[1].Float()) }
	methods["trace"] = func(p *player.Player, args []js.Value) any { return p.Trace(traceArray{args[0]}) }
	methods["deselect"] = func(p *player.Player, _ []js.Value) any { return p.Select(nil) }
	methods["select"] = func(p *player.Player, args []js.Value) any {
		return p.Select(&inspect.Selection{Draw: args[0].Int(), Instance: args[1].Int(), Vertex: args[2].Int()})
	}
	methods["editProgram"] = func(p *player.Player, args []js.Value) any {
		return p.EditProgram(args[0].Int(), args[1].String(), args[2].String())
	}
	methods["inspectedCalls"] = inspected(func(i *inspect.Inspector, args []js.Value) any {
		return i.Calls(inspect.Spelling(args[0].String()))
	})
	methods["inspectedDraw"] = inspected(func(i *inspect.Inspector, _ []js.Value) any { return i.Draw() })
	methods["inspectedPrograms"] = inspected(func(i *inspect.Inspector, _ []js.Value) any { return i.Programs() })
}

// inspected adapts a question for the inspector, to which a closed one answers
// null.
func inspected(ask func(*inspect.Inspector, []js.Value) any) method {
	return func(p *player.Player, args []js.Value) any {
		if p.Inspector() == nil {
			return nil
		}
		return ask(p.Inspector(), args)
	}
}

// traceArray fills the page's array as the calls are made, so that Go's memory,
// which never shrinks, holds none of them.
type traceArray struct{ calls js.Value }

func (t traceArray) Begin() { t.calls.Set("length", 0) }

func (t traceArray) Add(call *webgl.Call) {
	args := make([]any, len(call.Args))
	for index, arg := range call.Args {
		args[index] = tracedArg(arg)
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
		return toJS(strings.Split(arg.Text, "\n"))
	case arg.Kind == webgl.ArgObject:
		return toJS(arg.Object)
	case arg.Kind == webgl.ArgFloats && len(arg.Data) <= longestTracedArray:
		bytes := js.Global().Get("Uint8Array").New(len(arg.Data))
		js.CopyBytesToJS(bytes, arg.Data)
		return js.Global().Get("Array").Call("from", js.Global().Get("Float32Array").New(bytes.Get("buffer")))
	case arg.Kind == webgl.ArgNumber, arg.Kind == webgl.ArgEnum:
		return arg.Number
	default:
		return map[string]any{"byteLength": len(arg.Data)}
	}
}
