package script

import "strconv"

func (r *run) allocate(of *Type, bytes int, values ...Value) view {
	r.reserve(bytes)
	floats := flatten(make([]float32, 0, bytes/4), values, bytes/4, 0)
	return view{&memory{floats[:bytes/4]}, 0, of}
}

// length is how many items a collection has.
func length(collection Value) int {
	switch collection := collection.(type) {
	case *List:
		return len(collection.cells)
	case view:
		if collection.of.element != nil {
			return collection.length()
		}
	}
	Fail("notArray")
	return 0
}

func (r *run) item(collection, at Value) Value {
	index, count := int(toInteger(at)), length(collection)
	data, inMemory := collection.(view)
	// Only an address can be taken of what has no memory, as offsetof does.
	if (index < 0 || index >= count) && (!inMemory || data.memory != nil) {
		Fail("outOfRange", "index", index, "length", count)
	}
	if inMemory {
		return view{data.memory, data.at + index*data.of.element.bytes, data.of.element}
	}
	return collection.(*List).cells[index]
}

// newArray makes an array or a std::vector. With no count it is as long as its items.
func (r *run) newArray(of *Type, count, items Value, name string) Value {
	if count == nil && items == nil {
		count = Integer(0)
	} else if count == nil {
		count = Integer(length(items))
	}
	size, given := lengthOf(count), 0
	if of.element.bytes > MostBytes {
		r.reserve(of.element.bytes)
	}
	if items != nil {
		given = min(length(items), size)
	}
	var made Value
	if of.element.isFloats() {
		if of.kind == arrayType {
			of = arrayOf(of.element, size)
		}
		made = r.allocate(of, size*of.element.bytes)
	} else {
		r.reserve(64 * size)
		list := &List{element: of.element}
		for index := range size {
			list.cells = append(list.cells, &cell{name: name + "[" + strconv.Itoa(index) + "]", typed: of.element})
		}
		made = list
	}
	r.spend(given)
	for index := range Integer(given) {
		r.store(r.item(made, index), r.load(r.item(items, index)))
	}
	return made
}

// convert gives a value as a variable of the type holds it. Nil gives what a
// declaration alone does.
func (r *run) convert(value Value, to *Type) Value {
	data, inMemory := value.(view)
	list, isList := value.(*List)
	switch to.kind {
	case looseType:
		if !inMemory || data.of.kind != blockType {
			return value
		}
		return r.allocate(data.of, data.of.bytes, data)
	case blockType:
		if isList {
			return r.construct(to, r.items(list))
		}
		if value == nil {
			return r.allocate(to, to.bytes)
		}
		if !inMemory || data.bytes() != to.bytes {
			Fail("mismatch", "name", brief(to.name))
		}
		return r.allocate(to, to.bytes, value)
	case arrayType:
		if to.bytes == 0 {
			return value
		}
		return r.newArray(to, Integer(to.bytes/to.element.bytes), value, r.target)
	case vectorType:
		return r.newArray(to, nil, value, r.target)
	case pointerType:
		if inMemory {
			return data.pointer(to.element)
		}
		if _, is := asNumber(value); is {
			return view{at: int(int32(toInteger(value))), of: to}
		}
		return value
	}
	if isList && len(list.cells) <= 1 {
		value = append(r.items(list), Integer(0))[0]
	}
	if value == nil {
		return nil
	}
	return toScalar(value, to)
}

func toScalar(value Value, to *Type) Value {
	spare := 64 - 8*to.bytes
	switch {
	case to == Float:
		return float64(float32(toNumber(value)))
	case to.kind == realType:
		return toNumber(value)
	case to.name == "bool":
		return truth(isTrue(value))
	case to.unsigned:
		// Counting down past zero wraps round, as it would in the reader's program.
		return Integer(uint64(toInteger(value)) << max(spare, 11) >> max(spare, 11))
	}
	return toInteger(value) << spare >> spare
}

func (r *run) items(list *List) (values []Value) {
	r.spend(len(list.cells))
	for _, item := range list.cells {
		values = append(values, r.load(item))
	}
	return values
}

// construct is a type called as a function.
func (r *run) construct(of *Type, args []Value) Value {
	if of.kind == vectorType && len(args) > 0 {
		return r.newVector(of, args)
	}
	if of.kind != blockType {
		return r.convert(append(args, nil)[0], of)
	}
	if len(args) != 1 || of.element == nil {
		return r.allocate(of, of.bytes, args...)
	}
	number, isNumber := asNumber(args[0])
	if !isNumber {
		return r.allocate(of, of.bytes, args...)
	}
	// One number fills a vector, or a matrix's diagonal.
	made, step := r.allocate(of, of.bytes), 1
	if of.element != Float {
		step = of.element.bytes/4 + 1
	}
	for index := 0; index < of.bytes/4; index += step {
		made.floats()[index] = float32(number)
	}
	return made
}

// newVector takes a length with or without a value, or two pointers.
func (r *run) newVector(of *Type, args []Value) Value {
	if first, is := args[0].(view); is && len(args) == 2 && first.of.element != nil {
		return r.newArray(of, r.operate("-", args[1], first), first, r.target)
	}
	made := r.newArray(of, args[0], nil, r.target)
	for index := 0; len(args) > 1 && index < length(made); index++ {
		r.spend(1)
		r.store(r.item(made, Integer(index)), args[1])
	}
	return made
}

// operateOnMemory moves a pointer, or does GLM's arithmetic.
func (r *run) operateOnMemory(operator string, left, right Value) Value {
	a, leftInMemory := left.(view)
	b, rightInMemory := right.(view)
	if !leftInMemory {
		a = b
	}
	if a.of.kind != blockType {
		step := max(a.of.element.bytes, 1)
		switch {
		case leftInMemory && rightInMemory && operator == "-":
			return Integer((a.at - b.at) / step)
		case !leftInMemory && operator == "+":
			right = left
		case operator == "-":
			step = -step
		case operator != "+":
			Fail("notNumber")
		}
		return view{a.memory, a.at + step*int(int32(toInteger(right))), pointerTo(a.of.element)}
	}
	if operator == "*" && leftInMemory && rightInMemory && a.of == Mat4 && (b.of == Mat4 || b.of == Vec4) {
		return r.product(a.floats(), b)
	}
	if leftInMemory && rightInMemory && a.of != b.of {
		Fail("mismatch", "name", brief(a.of.name))
	}
	made := r.allocate(a.of, a.of.bytes)
	component := func(value Value, index int) float64 {
		if data, is := value.(view); is {
			return float64(data.floats()[index])
		}
		return toNumber(value)
	}
	for index := range made.floats() {
		made.floats()[index] = float32(arithmetic(operator, component(left, index), component(right, index)))
	}
	return made
}

// product multiplies a mat4 by another, or by a vec4.
func (r *run) product(matrix []float32, by view) view {
	made, columns := r.allocate(by.of, by.of.bytes), by.floats()
	for index := range columns {
		for inner := range 4 {
			made.memory.floats[index] += matrix[4*inner+index%4] * columns[index/4*4+inner]
		}
	}
	return made
}
