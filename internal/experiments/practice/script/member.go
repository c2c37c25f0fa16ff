package script

import "strconv"

// member takes the name of what the member is of too, for a message.
func (r *run) member(object Value, name, owner string) Value {
	of := typeOf(object)
	switch object := object.(type) {
	case Record:
		value, known := object[name]
		if !known {
			unknown(owner+".", name, object)
		}
		return value
	case string:
		if name == "c_str" {
			return constant(object)
		}
		if _, err := strconv.Atoi(object); err == nil && r.javaScript {
			Fail("isKey", "name", brief(owner))
		}
	case view:
		if offset, field := of.field(name); field != nil {
			return object.part(offset, field)
		}
	}
	var found Value
	_, isList := object.(*List)
	_, isNumber := asNumber(object)
	switch {
	case r.javaScript && (isList || of.element != nil):
		found = r.memberInJavaScript(object, name)
	case isNumber && !isAmong(name, "toFixed toString"):
		r.failAtNumber()
	case of.kind == pointerType:
		Fail("isPointer", "name", brief(owner))
	case of.decays():
		Fail("isArray", "name", brief(owner))
	case of.kind == vectorType || of.kind == arrayType:
		found = r.memberOfContainer(object, name)
	}
	if found == nil {
		r.failAtMember(name, isList || of.kind == vectorType || of.kind == arrayType)
	}
	return found
}

// failAtNumber ends where a number is taken for a vector. In JavaScript that comes of a flat array.
func (r *run) failAtNumber() {
	if r.javaScript {
		Fail("flatArray")
	}
	Fail("isNumber")
}

// failAtMember ends at a member that is not run, or that a collection has only in the other language.
func (r *run) failAtMember(name string, isOfCollection bool) {
	for _, twins := range [][2]string{{"size", "length"}, {"push_back", "push"}} {
		own, other := twins[truth(r.javaScript)], twins[truth(!r.javaScript)]
		if isOfCollection && name != own && (name == other || editDistance(name, twins[1]) <= len(twins[1])/3) {
			Fail("misspelt", "name", brief(name), "wanted", own)
		}
	}
	Unsupported("", "."+name)
}

func constant(value Value) Function { return func(*Call) Value { return value } }

// method is a function that takes from least to most arguments.
func method(least, most int, body func(args []Value) Value) Value {
	return Function(func(call *Call) Value {
		call.Takes(least, most)
		return body(call.Args)
	})
}

// memberOfContainer is for a std::vector or a std::array. It gives nil for a name that it does not know.
func (r *run) memberOfContainer(container Value, name string) Value {
	count, of := length(container), typeOf(container)
	var result Value
	switch name {
	case "size":
		result = wide{int64(count), ulongType}
	case "empty":
		result = truth(count == 0)
	case "data":
		result = start(container)
	case "begin", "cbegin":
		result = iterator(container)
	case "end", "cend":
		result = r.advance(iterator(container), count)
	case "front":
		result = r.item(container, Integer(0))
	case "back":
		result = r.item(container, Integer(count-1))
	case "at":
		return method(1, 1, func(args []Value) Value { return r.item(container, args[0]) })
	}
	if result != nil {
		return method(0, 0, func([]Value) Value { return result })
	}
	if data, is := container.(view); is && data.isConst && isAmong(name, "reserve resize push_back emplace_back insert") {
		Fail("constant", "name", brief(data.memory.name))
	}
	if of.kind != vectorType {
		return nil
	}
	return r.changerOf(container, name)
}

// iterator is at a container's first item. That of a std::array is a plain pointer to g++.
func iterator(container Value) Value {
	first := start(container)
	if data, is := first.(view); is {
		data.of.isClass = typeOf(container).kind == vectorType
	}
	return first
}

func (r *run) changerOf(vector Value, name string) Value {
	element := typeOf(vector).element
	var change func(args []Value)
	least, most := 1, 1
	switch name {
	case "reserve":
		change = func(args []Value) {
			if data, is := vector.(view); is {
				data.memory.reserved = lengthOf(args[0]) * element.bytes / 4
			}
		}
	case "resize":
		most, change = 2, func(args []Value) { r.resize(vector, args) }
	case "push_back":
		change = func(args []Value) { r.push(vector, args[0]) }
	case "emplace_back":
		least, most, change = 0, 16, func(args []Value) { r.push(vector, r.construct(element, args)) }
	case "insert":
		least, most, change = 2, 3, func(args []Value) { r.insert(vector, args) }
	default:
		return nil
	}
	return method(least, most, func(args []Value) Value {
		change(args)
		return nil
	})
}

// insert adds at the end: two pointers' range, items in braces, or one item.
func (r *run) insert(vector Value, args []Value) {
	list, isList := args[1].(*List)
	switch {
	case !isTrue(r.operate("==", args[0], r.advance(start(vector), length(vector)))):
		Unsupported("", "insert(begin())")
	case len(args) == 3:
		r.pushRange(vector, args[1], args[2])
	case isList && list.of == nil:
		for _, item := range r.items(list) {
			r.push(vector, item)
		}
	default:
		r.push(vector, args[1])
	}
}
