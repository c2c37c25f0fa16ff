package script

import (
	"math"
	"strings"
)

// addLibrary adds what set-up code takes from C, GLM and JavaScript.
func (r *run) addLibrary() {
	mathematics := Record{"PI": math.Pi}
	for _, name := range strings.Fields("floor ceil round trunc abs sqrt sin cos min max") {
		mathematics[name] = Function(func(call *Call) Value { return calculate(name, call) })
		r.names[name] = mathematics[name]
	}
	for _, name := range strings.Fields("translate scale transpose") {
		r.names[name] = Function(func(call *Call) Value { return r.transform(name, call) })
	}
	for _, name := range strings.Fields("NULL nullptr null undefined false") {
		r.names[name] = Integer(0)
	}
	r.names["true"] = Integer(1)
	r.names["Math"] = mathematics
	console := Record{}
	r.names["console"] = console
	for _, name := range strings.Fields("log warn error") {
		console[name] = constant(Integer(0))
	}
	for _, name := range strings.Fields("printf assert") {
		r.names[name] = constant(Integer(0))
	}
	for _, name := range strings.Fields("cout cerr endl") {
		r.names[name] = stream{}
	}
	r.names["Float32Array"] = Record{"BYTES_PER_ELEMENT": Integer(4), "from": Function(r.newFloats), called: Function(r.newFloats)}
	r.names["Uint32Array"] = Record{"BYTES_PER_ELEMENT": Integer(4)}
	r.names["value_ptr"] = Function(func(call *Call) Value {
		call.Takes(1, 1)
		call.Floats(0)
		return call.Args[0].(view).pointer(Float)
	})
	r.names["memcpy"] = Function(func(call *Call) Value {
		call.Takes(3, 3)
		to, from, count := call.Floats(0), call.Floats(1), call.Int(2)/4
		if count < 0 || count > min(len(to), len(from)) {
			Fail("outOfArray")
		}
		r.spend(count / 8)
		return Integer(copy(to, from[:count]))
	})
}

// stream takes whatever is shifted into it, and prints nothing.
type stream struct{}

// called is the member of a record that stands for the record as a function.
const called = "()"

func calculate(name string, call *Call) Value {
	if name == "min" || name == "max" {
		call.Takes(2, 2)
		return call.Args[truth(toNumber(call.Args[0]) < toNumber(call.Args[1]) != (name == "min"))]
	}
	call.Takes(1, 1)
	number := toNumber(call.Args[0])
	switch name {
	case "floor":
		return math.Floor(number)
	case "ceil":
		return math.Ceil(number)
	case "round":
		return math.Round(number)
	case "trunc":
		return math.Trunc(number)
	case "abs":
		return math.Abs(number)
	case "sqrt":
		return math.Sqrt(number)
	case "sin":
		return math.Sin(number)
	}
	return math.Cos(number)
}

// transform is one of GLM's functions of a mat4.
func (r *run) transform(name string, call *Call) Value {
	arguments := 2 - int(truth(name == "transpose"))
	call.Takes(arguments, arguments)
	matrix := r.convert(call.Args[0], Mat4).(view).floats()
	other := r.construct(Mat4, []Value{1.0}).(view)
	floats := other.floats()
	if name == "transpose" {
		for index := range floats {
			floats[index] = matrix[index%4*4+index/4]
		}
		return other
	}
	for axis, component := range r.convert(call.Args[1], Vec3).(view).floats() {
		if name == "translate" {
			floats[12+axis] = component
		} else {
			floats[5*axis] = component
		}
	}
	return r.product(matrix, other)
}

// newFloats is Float32Array's constructor.
func (r *run) newFloats(call *Call) Value {
	call.Takes(1, 3)
	if call.IsNumber(0) {
		return r.newArray(arrayOf(Float, 0), call.Args[0], nil, "")
	}
	data, is := call.Args[0].(view)
	if !is || data.of.element != arrayBuffer {
		count := length(call.Args[0])
		return r.allocate(arrayOf(Float, count), 4*count, call.Args[0])
	}
	call.Args = append(call.Args, Integer(0))
	count := (data.bytes() - call.Int(1)) / 4
	if len(call.Args) > 3 {
		count = call.Int(2)
	}
	part := view{data.memory, call.Int(1), arrayOf(Float, lengthOf(Integer(count)))}
	// Checks the bounds.
	part.floats()
	return part
}
