package script

import (
	"math"
	"strings"
)

// addLibrary adds what set-up code takes from its language.
func (r *run) addLibrary() {
	for value, name := range []string{"false", "true"} {
		r.names[name] = &cell{name: name, typed: &Type{name: "bool", kind: wholeType, bytes: 1}, value: Integer(value), qualities: qualities{isConst: true}}
	}
	if r.javaScript {
		r.addJavaScript()
		return
	}
	r.addMathematics(r.names)
	r.addGLM()
	for name, value := range map[string]Value{
		"NULL": view{of: nullType}, "nullptr": view{of: nullType}, "swap": byReference(r.swap), "printf": constant(Integer(0)),
		"cout": stream{}, "cerr": stream{}, "endl": stream{}, "__FILE__": "", "__LINE__": Integer(0),
	} {
		r.names[name] = value
	}
	r.provide("to_string", 1, func(call *Call) Value { return textOf(call.Args[0]) })
	r.provide("assert", 1, func(call *Call) Value {
		if !isTrue(call.Args[0]) {
			Fail("assertion")
		}
		return nil
	})
	r.provide("memcpy", 3, func(call *Call) Value {
		to, from, bytes := call.Floats(0), call.Floats(1), call.Int(2)
		if bytes < 0 || bytes > 4*min(len(to), len(from)) {
			Fail("outOfArray")
		} else if bytes%4 != 0 {
			Fail("readsFloats", "name", "char")
		}
		r.spend(bytes / 32)
		copy(to, from[:bytes/4])
		return call.Args[0]
	})
}

func (r *run) provide(name string, arguments int, body Function) {
	r.names[name] = Function(func(call *Call) Value {
		call.Takes(arguments, arguments)
		return body(call)
	})
}

// stream takes whatever is shifted into it, and prints nothing.
type stream struct{}

func (r *run) addMathematics(names map[string]Value) {
	for _, name := range strings.Fields("floor ceil round trunc abs sqrt sin cos pow") {
		names[name] = Function(func(call *Call) Value { return r.calculate(name, call) })
	}
	names["min"] = Function(func(call *Call) Value { return r.extreme("<", call) })
	names["max"] = Function(func(call *Call) Value { return r.extreme(">", call) })
}

func (r *run) extreme(beats string, call *Call) Value {
	if call.Takes(1, math.MaxInt32); !r.javaScript {
		if _, is := call.Args[0].(*List); is {
			Unsupported("", call.Name+"({…})")
		}
		call.Takes(2, 2)
		// The tutorials' counts are signed in one place and unsigned in another, so that alone is let pass.
		if a, b := typeOf(call.Args[0]), typeOf(call.Args[1]); a.kind != b.kind || a.bytes != b.bytes {
			Fail("mismatch", "name", brief(a.name))
		}
	}
	best := call.Args[0]
	for _, value := range call.Args {
		if isTrue(r.operate(beats, value, best)) || r.javaScript && math.IsNaN(toNumber(value)) {
			best = value
		}
	}
	return best
}

func (r *run) calculate(name string, call *Call) Value {
	count := 1 + int(truth(name == "pow"))
	call.Takes(count, count)
	number, of := toNumber(call.Args[0]), typeOf(call.Args[0])
	switch name {
	case "floor":
		number = math.Floor(number)
	case "ceil":
		number = math.Ceil(number)
	case "round":
		if r.javaScript {
			return math.Floor(number + 0.5)
		}
		number = math.Round(number)
	case "trunc":
		number = math.Trunc(number)
	case "abs":
		if of.unsigned && !r.javaScript {
			Fail("mismatch", "name", intType.name)
		}
		number = math.Abs(number)
	case "sqrt":
		number = math.Sqrt(number)
	case "sin":
		number = math.Sin(number)
	case "cos":
		number = math.Cos(number)
	default:
		number = math.Pow(number, toNumber(call.Args[1]))
	}
	// C++ has these for floats too, and abs for integers.
	if !r.javaScript && (name == "abs" || of == Float && typeOf(call.Args[count-1]) == Float) {
		return toScalar(number, of)
	}
	return number
}
