package inspect

import (
	"slices"

	"instancinglab/internal/glstate"
	"instancinglab/internal/listing"
	"instancinglab/webgl"
)

// mostWires bounds what is kept of one vertex array's set-up.
const mostWires = 200

// wire is a call that changed a vertex array.
type wire struct {
	call *listing.Call
	// binding is the last bindBuffer for ARRAY_BUFFER before it, or nil.
	binding *listing.Call
	// repeats is set for a call that frames may make again and again. Only the latest of a kind is kept.
	repeats bool
}

// wiring is how each vertex array came to be as it is.
type wiring struct {
	arrays  map[*glstate.VertexArray][]wire
	binding *listing.Call
}

func newWiring() wiring { return wiring{arrays: map[*glstate.VertexArray][]wire{}} }

// kindOf names what a call does to a vertex array, or gives "".
func kindOf(call *webgl.Call) string {
	switch call.Name {
	case "bindVertexArray":
		return "array"
	case "enableVertexAttribArray", "disableVertexAttribArray":
		return "switch"
	case "vertexAttribPointer":
		return "pointer"
	case "vertexAttribDivisor":
		return "divisor"
	case "bindBuffer":
		return map[webgl.Enum]string{webgl.ARRAY_BUFFER: "buffer", webgl.ELEMENT_ARRAY_BUFFER: "indices"}[webgl.Enum(call.Args[0].Number)]
	}
	return ""
}

func copyOf(call *webgl.Call) *listing.Call {
	copied := &listing.Call{}
	copied.Set(call)
	return copied
}

// add takes every call, with the vertex array that is bound after it.
func (w *wiring) add(call *webgl.Call, array *glstate.VertexArray, repeats bool) {
	kind, wires := kindOf(call), w.arrays[array]
	if kind == "buffer" {
		w.binding = copyOf(call)
	}
	if kind == "" || kind == "buffer" || kind == "array" && len(wires) > 0 {
		return
	}
	wires = slices.DeleteFunc(wires, func(earlier wire) bool {
		return repeats && earlier.repeats && kindOf(&earlier.call.Call) == kind && earlier.call.Args[0].Number == call.Args[0].Number
	})
	if len(wires) < mostWires {
		w.arrays[array] = append(wires, wire{copyOf(call), w.binding, repeats})
	}
}

// callsOf puts back each bindBuffer that a pointer call depends on, ahead of the first call made under it.
func callsOf(wires []wire) (calls []*listing.Call) {
	var bound *webgl.Object
	for index, each := range wires {
		isUsed := slices.ContainsFunc(wires[index:], func(later wire) bool {
			return later.binding == each.binding && later.call.Name == "vertexAttribPointer"
		})
		if isUsed && each.binding != nil && each.binding.Args[1].Object != bound {
			calls, bound = append(calls, each.binding), each.binding.Args[1].Object
		}
		calls = append(calls, each.call)
	}
	return calls
}

// Step is one call of a vertex array's set-up, and the state after it.
type Step struct {
	Line string
	Kind string `ts:"'array' | 'buffer' | 'indices' | 'switch' | 'pointer' | 'format' | 'binding' | 'divisor' | 'draw'"`
	// Location is the one that the call sets, or -1.
	Location int
	Refused  bool
	// Bound and Indices are the labels of the buffers bound to ARRAY_BUFFER and ELEMENT_ARRAY_BUFFER.
	Bound, Indices string
	// Locations are those of the draw.
	Locations []Location
}

// Steps replays the calls that set up the draw's vertex array, and ends with the draw itself.
func (d *Draw) Steps(language listing.Language) (steps []Step) {
	if d == nil {
		return nil
	}
	state, writer := glstate.NewTracker(), listing.NewWriter(language)
	for _, call := range append(callsOf(d.wires), &d.call) {
		step := Step{Line: writer.Line(call), Kind: kindOf(&call.Call), Location: -1, Refused: state.Follow(&call.Call) != nil}
		if glstate.TakesLocation(call.Name) {
			step.Location = int(call.Args[0].Number)
		}
		if step.Kind == "" {
			step.Kind, step.Refused = "draw", state.Array.LacksBuffer()
		}
		steps = append(steps, d.After(step, state.Array, state.ArrayBuffer))
	}
	return steps
}

// After gives a step the state that follows it.
func (d *Draw) After(step Step, array *glstate.VertexArray, bound *glstate.Buffer) Step {
	step.Bound, step.Indices = bound.Name(), array.Indices.Name()
	for _, location := range d.Locations {
		step.Locations = append(step.Locations, locationOf(location.Location, location.Input, &array.Pointers[location.Location]))
	}
	return step
}
