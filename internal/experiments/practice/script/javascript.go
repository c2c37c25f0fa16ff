package script

import "math"

// arrayBuffer is the type of a Float32Array's buffer, which has bytes and no items. It is as long as its memory.
var arrayBuffer = &Type{name: "ArrayBuffer", kind: vectorType, element: Float}

// These members stand for a record as a function: one that is called, and one that follows "new".
const called, constructed = "()", "new()"

func constructorOf(class Value, name string) Value {
	record, _ := class.(Record)
	if record[constructed] == nil {
		Unsupported("", "new "+name)
	}
	return record[constructed]
}

func (r *run) addJavaScript() {
	quiet := constant(undefined)
	mathematics := Record{"PI": math.Pi}
	r.addMathematics(mathematics)
	from := func(call *Call) Value { return NewList(r.mapped(call)...) }
	for name, value := range map[string]Value{
		"null": Null, "undefined": undefined, "Math": mathematics, "console": Record{"log": quiet, "warn": quiet, "error": quiet},
		"Array":       Record{"from": Function(from), called: Function(r.newPlainArray), constructed: Function(r.newPlainArray)},
		"Uint32Array": Record{"BYTES_PER_ELEMENT": 4.0, constructed: Function(func(call *Call) Value { Unsupported("integers", call.Name); return nil })},
		"Float32Array": Record{
			"BYTES_PER_ELEMENT": 4.0, constructed: Function(r.newFloats),
			"from": Function(func(call *Call) Value { return r.typed(from(call)) }),
		},
	} {
		r.names[name] = value
	}
}

// mapped is what Array.from makes of an array or a {length}, and of a function.
func (r *run) mapped(call *Call) []Value {
	call.Takes(1, 2)
	source := call.Args[0]
	if record, is := source.(Record); is {
		source = r.holes(r.load(r.member(record, "length", "")))
	}
	values := r.items(source)
	for index := 0; index < len(values) && len(call.Args) > 1; index++ {
		values[index] = r.callBack(call.Args[1], call, values[index], float64(index))
	}
	return values
}

// holes are items that have no value. They read as undefined, but forEach and map skip them.
func (r *run) holes(count Value) *List {
	list := &List{}
	for range lengthOf(count) {
		r.push(list, nil)
	}
	return list
}

func (r *run) newPlainArray(call *Call) Value {
	if len(call.Args) == 1 && call.IsNumber(0) {
		return r.holes(call.Args[0])
	}
	return NewList(call.Args...)
}

// typed is a Float32Array with a collection's items.
func (r *run) typed(collection Value) view {
	floats := r.floatsOf(collection)
	return r.allocate(arrayOf(Float, len(floats)), 4*len(floats), floats...)
}

// newFloats is Float32Array's constructor.
func (r *run) newFloats(call *Call) Value {
	if call.Takes(0, 3); len(call.Args) == 0 {
		call.Args = append(call.Args, 0.0)
	}
	if call.IsNumber(0) {
		count := lengthOf(call.Args[0])
		return r.allocate(arrayOf(Float, count), 4*count)
	}
	data, is := call.Args[0].(view)
	if !is || data.of != arrayBuffer {
		return r.typed(call.Args[0])
	}
	call.Args = append(call.Args, 0.0)
	count := (data.bytes() - call.Int(1)) / 4
	if len(call.Args) > 3 {
		count = call.Int(2)
	}
	if count < 0 {
		Fail("outOfArray")
	}
	part := data.part(call.Int(1), arrayOf(Float, lengthOf(Integer(count))))
	// Checks the bounds.
	part.floats()
	return part
}

// bounds reads a start and an end from an argument on, as slice and fill do.
func bounds(call *Call, first, length int) (from, to int) {
	ends := [2]int{0, length}
	for index := 0; index < 2 && first+index < len(call.Args); index++ {
		if ends[index] = call.Int(first + index); ends[index] < 0 {
			ends[index] += length
		}
		ends[index] = min(max(ends[index], 0), length)
	}
	return ends[0], max(ends[0], ends[1])
}

// memberInJavaScript gives nil for a name that it does not know.
func (r *run) memberInJavaScript(collection Value, name string) Value {
	data, isTyped := collection.(view)
	switch {
	case isTyped && name == "byteLength":
		return float64(data.bytes())
	case isTyped && data.of == arrayBuffer && name == "slice":
		return Function(func(call *Call) Value {
			// It counts bytes, where the same method of a Float32Array counts floats.
			from, to := bounds(call, 0, data.bytes())
			if from%4 != 0 || to%4 != 0 {
				Fail("readsFloats", "name", "byte")
			}
			return r.allocate(arrayBuffer, to-from, data.floats()[from/4:to/4]...)
		})
	case isTyped && data.of == arrayBuffer:
		return nil
	case name == "length":
		return float64(length(collection))
	case name == "fill":
		return Function(func(call *Call) Value {
			call.Takes(1, 3)
			from, to := bounds(call, 1, length(collection))
			for r.spend((to - from) / 4); from < to; from++ {
				r.store(r.item(collection, Integer(from)), call.Args[0])
			}
			return collection
		})
	case isAmong(name, "entries forEach map"):
		return Function(func(call *Call) Value { return r.visit(collection, name, call) })
	case isTyped:
		return r.memberOfFloats(data, name)
	case name == "push":
		return Function(func(call *Call) Value {
			for _, value := range call.Args {
				r.push(collection, value)
			}
			return float64(length(collection))
		})
	}
	return nil
}

// visit calls a function with each item and its index or, for entries, pairs them.
func (r *run) visit(collection Value, name string, call *Call) Value {
	if name != "entries" {
		call.Takes(1, 1)
	}
	var results []Value
	for index := range length(collection) {
		r.spend(4)
		var result Value
		place := r.item(collection, Integer(index))
		if item, is := place.(*cell); name == "entries" {
			result = NewList(float64(index), r.load(place))
		} else if !is || item.value != nil {
			result = r.callBack(call.Args[0], call, r.load(place), float64(index), collection)
		}
		results = append(results, result)
	}
	if _, isTyped := collection.(view); isTyped && name == "map" {
		return r.typed(NewList(results...))
	} else if name == "forEach" {
		return undefined
	}
	return NewList(results...)
}

func (r *run) memberOfFloats(data view, name string) Value {
	switch name {
	case "byteOffset":
		return float64(data.at)
	case "BYTES_PER_ELEMENT":
		return 4.0
	case "buffer":
		return data.part(-data.at, arrayBuffer)
	case "subarray", "slice":
		return Function(func(call *Call) Value {
			from, to := bounds(call, 0, data.length())
			part := data.part(4*from, arrayOf(Float, to-from))
			if name == "slice" {
				return r.allocate(part.of, part.bytes(), part.floats()...)
			}
			return part
		})
	case "set":
		return Function(func(call *Call) Value {
			call.Takes(1, 2)
			call.Args = append(call.Args, 0.0)
			floats, at := r.floatsOf(call.Args[0]), call.Int(1)
			if at < 0 || at+len(floats) > data.length() {
				Fail("outOfArray")
			}
			copy(data.floats()[at:], floats)
			return undefined
		})
	}
	return nil
}
