package webgl

import (
	"strings"
	"syscall/js"
)

// maxViews bounds the cache of typed-array views. A frame uses a handful of
// lengths; dragging a slider makes a new one at every step.
const maxViews = 64

// extensions own the methods that a context lacks.
var extensions = map[string]string{
	"multiDrawElementsInstancedWEBGL": "WEBGL_multi_draw",
	"provokingVertexWEBGL":            "WEBGL_provoking_vertex",
}

// New wraps a WebGL2RenderingContext.
func New(context js.Value) *Context {
	return &Context{imports: newImports(context), backend: &browser{
		context: context,
		methods: map[string]js.Value{},
		views:   map[int]js.Value{},
	}}
}

type browser struct {
	context js.Value
	// methods are bound once: Value.Call decodes the method's name on every
	// call, which more than doubles the cost of a draw.
	methods map[string]js.Value
	// staging is the one array through which all data reaches JavaScript.
	staging     js.Value
	stagingSize int
	// views onto staging are kept, because making one allocates on both sides.
	// The key is the length in bytes, negated for a Float32Array, and one less
	// again for an Int32Array.
	views map[int]js.Value
}

func (b *browser) invoke(call *Call) reply {
	method, bound := b.methods[call.Name]
	if !bound {
		owner := b.context
		if extension, found := extensions[call.Name]; found {
			owner = b.context.Call("getExtension", extension)
		}
		// A lost context has no extensions.
		if owner.IsNull() {
			return reply{}
		}
		method = owner.Get(call.Name).Call("bind", owner)
		b.methods[call.Name] = method
	}
	var values [9]js.Value
	for index := range call.Args {
		values[index] = b.value(&call.Args[index])
	}
	// Built in one expression, the interface values stay on the stack.
	args := [...]any{values[0], values[1], values[2], values[3], values[4], values[5], values[6], values[7], values[8]}
	result := method.Invoke(args[:len(call.Args)]...)
	if last := len(call.Args) - 1; last >= 0 && call.Args[last].Kind == ArgResults {
		js.CopyBytesToGo(call.Args[last].Data, b.staging)
	}
	if result.IsUndefined() {
		return reply{}
	}
	return replyOf(result)
}

func replyOf(result js.Value) reply {
	switch result.Type() {
	case js.TypeNumber:
		return reply{number: result.Float()}
	case js.TypeBoolean:
		return reply{number: boolean(result.Bool()).Number}
	case js.TypeString:
		return reply{text: result.String()}
	case js.TypeObject:
		return reply{native: result}
	default:
		return reply{}
	}
}

func (b *browser) value(arg *Arg) js.Value {
	switch arg.Kind {
	case ArgBool:
		return js.ValueOf(arg.Number != 0)
	case ArgText:
		return js.ValueOf(arg.Text)
	case ArgTexts:
		list := js.Global().Get("Array").New()
		for item := range strings.SplitSeq(arg.Text, "\n") {
			list.Call("push", item)
		}
		return list
	case ArgObject:
		if arg.Object == nil || arg.Object.native == nil {
			return js.Null()
		}
		return arg.Object.native.(js.Value)
	case ArgBytes, ArgFloats, ArgInts:
		view := b.view(len(arg.Data), arg.Kind)
		js.CopyBytesToJS(b.staging, arg.Data)
		return view
	case ArgZeros:
		return js.Global().Get("Float32Array").New(arg.Number)
	case ArgResults:
		return b.view(len(arg.Data), ArgBytes)
	default:
		return js.ValueOf(arg.Number)
	}
}

// view gives the start of the staging array, at exactly the length asked for.
func (b *browser) view(size int, kind ArgKind) js.Value {
	if size > b.stagingSize || b.stagingSize == 0 {
		b.stagingSize = max(size, 2*b.stagingSize, 1<<16)
		b.staging = js.Global().Get("Uint8Array").New(b.stagingSize)
		clear(b.views)
	}
	key, constructor, length := size, "Uint8Array", size
	switch kind {
	case ArgFloats:
		key, constructor, length = -size, "Float32Array", size/4
	case ArgInts:
		key, constructor, length = -size-1, "Int32Array", size/4
	}
	view, cached := b.views[key]
	if !cached {
		if len(b.views) >= maxViews {
			clear(b.views)
		}
		view = js.Global().Get(constructor).New(b.staging.Get("buffer"), 0, length)
		b.views[key] = view
	}
	return view
}

func (b *browser) resize(width, height int) (int, int) {
	// Assigning a size clears the canvas, even if it is the same size.
	canvas := b.context.Get("canvas")
	if canvas.Get("width").Int() != width {
		canvas.Set("width", width)
	}
	if canvas.Get("height").Int() != height {
		canvas.Set("height", height)
	}
	return b.context.Get("drawingBufferWidth").Int(), b.context.Get("drawingBufferHeight").Int()
}
