package script

// arrayBuffer is the element of a Float32Array's buffer, which has bytes and no items.
var arrayBuffer = &Type{name: "ArrayBuffer", kind: realType, bytes: 4}

func (r *run) member(object Value, name string) Value {
	switch object := object.(type) {
	case Record:
		value, known := object[name]
		if !known {
			unknown(name, object)
		}
		return value
	case view:
		if object.of.kind == pointerType && object.of.element.kind == blockType {
			if offset, of := object.of.element.field(name); of != nil {
				return view{object.memory, object.at + offset, of}
			}
		}
		if offset, of := object.of.field(name); of != nil {
			return view{object.memory, object.at + offset, of}
		}
		if object.of.element != nil && object.memory != nil {
			if found := r.memberOfFloats(object, name); found != nil {
				return found
			}
			return r.memberOfCollection(object, name)
		}
	case *List:
		return r.memberOfCollection(object, name)
	}
	unknown(name, nil)
	return nil
}

//go:noinline
func constant(value Value) Function { return func(*Call) Value { return value } }

func (r *run) memberOfCollection(collection Value, name string) Value {
	count := length(collection)
	switch name {
	case "length":
		return Integer(count)
	case "size":
		return constant(Integer(count))
	case "empty":
		return constant(truth(count == 0))
	case "reserve":
		return constant(Integer(0))
	case "data":
		return constant(collection)
	case "front":
		return constant(r.item(collection, Integer(0)))
	case "back":
		return constant(r.item(collection, Integer(count-1)))
	case "at":
		return Function(func(call *Call) Value {
			call.Takes(1, 1)
			return r.item(collection, call.Args[0])
		})
	case "push", "push_back", "emplace_back":
		return Function(func(call *Call) Value { return r.push(collection, call.Args) })
	case "entries", "forEach", "map":
		return Function(func(call *Call) Value { return r.visit(collection, call) })
	}
	unknown(name, nil)
	return nil
}

// visit calls a function with each item and its index or, given none, pairs them.
func (r *run) visit(collection Value, call *Call) Value {
	var results []Value
	for index := range Integer(length(collection)) {
		r.spend(4)
		item := r.load(r.item(collection, index))
		if len(call.Args) == 0 {
			results = append(results, NewList(index, item))
		} else if function, is := call.Args[0].(Function); is {
			// The function may be this very method.
			r.enter(&node{line: call.Line})
			results = append(results, function(&Call{Name: call.Name, Line: call.Line, Args: []Value{item, index}}))
			r.depth--
		} else {
			Fail("notFunction", "name", call.Name)
		}
	}
	return NewList(results...)
}

func (r *run) push(collection Value, values []Value) Value {
	if list, is := collection.(*List); is {
		r.reserve(16 * len(values))
		list.cells = append(list.cells, NewList(values...).cells...)
	} else if data := collection.(view); data.of.kind == vectorType {
		item := r.allocate(data.of.element, data.of.element.bytes, values...)
		data.memory.floats = append(data.memory.floats, item.floats()...)
	} else {
		Fail("notAssignable")
	}
	return Integer(length(collection))
}

// memberOfFloats gives nil for a name that it does not know.
func (r *run) memberOfFloats(data view, name string) Value {
	element := data.of.element
	switch name {
	case "byteLength":
		return Integer(data.bytes())
	case "byteOffset":
		return Integer(data.at)
	case "BYTES_PER_ELEMENT":
		return Integer(4)
	case "buffer":
		return Array(data.memory.floats, arrayBuffer)
	case "data", "begin":
		return constant(data.pointer(element))
	case "end":
		return constant(view{data.memory, data.at + data.bytes(), pointerTo(element)})
	case "subarray", "slice":
		return Function(func(call *Call) Value {
			bounds := [2]int{0, data.length()}
			for index := range min(len(call.Args), 2) {
				if bounds[index] = call.Int(index); bounds[index] < 0 {
					bounds[index] += data.length()
				}
				bounds[index] = min(max(bounds[index], 0), data.length())
			}
			part := view{data.memory, data.at + bounds[0]*element.bytes, arrayOf(element, max(bounds[1]-bounds[0], 0))}
			if name == "slice" {
				return r.allocate(part.of, part.bytes(), part)
			}
			return part
		})
	case "set":
		return Function(func(call *Call) Value {
			call.Takes(1, 2)
			call.Args = append(call.Args, Integer(0))
			floats, at, count := data.floats(), call.Int(1), length(call.Args[0])
			if at < 0 || at+count > len(floats) {
				Fail("outOfArray")
			}
			r.spend(count / 8)
			copy(floats[at:], flatten(nil, call.Args[:1], count, 0))
			return Integer(0)
		})
	case "insert":
		return Function(func(call *Call) Value {
			call.Takes(2, 3)
			if len(call.Floats(0)) > 0 {
				Fail("unsupported", "found", "insert(begin())")
			}
			items := call.Args[1]
			if len(call.Args) == 3 {
				items = r.newVector(&Type{kind: vectorType, element: element}, call.Args[1:])
			}
			for index := range Integer(length(items)) {
				r.push(data, []Value{r.load(r.item(items, index))})
			}
			return Integer(0)
		})
	case "resize":
		return Function(func(call *Call) Value {
			call.Takes(1, 1)
			if data.of.kind != vectorType {
				Fail("notAssignable")
			}
			data.memory.floats = r.allocate(data.of, lengthOf(call.Args[0])*element.bytes, data).floats()
			return Integer(0)
		})
	}
	return nil
}
