package script

// nullType is that of NULL and nullptr.
var nullType = pointerTo(voidType)

// start points at the first item of an array, a container, a vector or a matrix.
func start(collection Value) Value {
	switch collection := collection.(type) {
	case *List:
		return cursor{list: collection}
	case cursor:
		return collection
	case view:
		if collection.of.element != nil {
			return collection.pointer(collection.of.element)
		}
	}
	Fail("notArray")
	return nil
}

// decayed turns a C array into a pointer, and leaves any other value as it is.
func decayed(value Value) Value {
	if typeOf(value).decays() {
		return start(value)
	}
	return value
}

func (r *run) advance(pointer Value, items int) Value {
	if moving, is := pointer.(cursor); is {
		return cursor{moving.list, moving.at + items}
	}
	moving := pointer.(view)
	if moving.of.element.bytes == 0 {
		Unsupported("", "sizeof(class)")
	}
	moved := moving.pointer(moving.of.element)
	moved.of.isClass = moving.of.isIterator()
	moved.at = int(int32(moved.at + items*moving.of.element.bytes))
	return moved
}

// position says what a pointer points into, and how many bytes or items in. Its step is that of one item.
func position(pointer Value) (into any, at, step int) {
	switch pointer := pointer.(type) {
	case cursor:
		return pointer.list, pointer.at, 1
	case view:
		if pointer.of.kind == pointerType {
			return pointer.memory, pointer.at, max(pointer.of.element.bytes, 1)
		}
	}
	Fail("notNumber")
	return nil, 0, 0
}

func (r *run) operateOnPointers(operator string, left, right Value) Value {
	leftPoints, rightPoints := typeOf(left).kind == pointerType, typeOf(right).kind == pointerType
	switch {
	case operator == "*" || operator == "/":
		Fail("pointerProduct")
	case operator == "+" && !leftPoints:
		return r.advance(right, r.index(left))
	case operator == "+" && !rightPoints:
		return r.advance(left, r.index(right))
	case operator == "-" && !rightPoints:
		return r.advance(left, -r.index(right))
	}
	leftInto, leftAt, step := position(left)
	rightInto, rightAt, _ := position(right)
	switch {
	case leftInto != rightInto && isAmong(operator, "== !="):
		return truth(operator == "!=")
	case leftInto != rightInto:
		Fail("outOfArray")
	case operator == "-":
		return wide{int64((leftAt - rightAt) / step), longType}
	case !isAmong(operator, "== != < > <= >="):
		Fail("notNumber")
	}
	return operateInC(operator, Integer(leftAt), Integer(rightAt))
}

// toPointer converts as C++ does with no cast: to the same type, or to void*.
func toPointer(value Value, to *Type) Value {
	value = decayed(value)
	from := typeOf(value)
	if _, isText := value.(string); isText || value == nil {
		return value
	}
	if from.kind == wholeType && toInteger(value) == 0 || from == nullType {
		return view{of: to}
	}
	if from.kind != pointerType || to.element.kind != looseType && !to.element.equals(from.element) || from.isIterator() && !to.isIterator() {
		Fail("mismatch", "name", brief(to.name))
	}
	if to.element == auto {
		to = deduced(to, value)
	}
	return repointed(value, to)
}

func repointed(pointer Value, to *Type) Value {
	if data, is := pointer.(view); is {
		return data.part(0, to)
	}
	if to.element.kind != looseType && !to.equals(typeOf(pointer)) {
		Unsupported("", "("+to.name+")")
	}
	return pointer
}

// cast takes the word that began the cast.
func (r *run) cast(value Value, to *Type, how string) Value {
	if to == voidType {
		return nil
	}
	pointer := decayed(value)
	from := typeOf(pointer)
	switch {
	case how == "reinterpret_cast" && to.kind != pointerType && from.kind != pointerType:
		Unsupported("", how)
	case to.kind == pointerType && from.kind == pointerType && !from.isIterator():
		if how == "static_cast" && from.element != voidType {
			return toPointer(pointer, to)
		}
		return repointed(pointer, to)
	case to.kind == pointerType && from.kind == wholeType && (how != "static_cast" || toInteger(value) == 0):
		return view{at: int(int32(toInteger(value))), of: to}
	case to.kind == pointerType:
		Fail("badCast", "name", brief(to.name), "found", brief(from.name))
	case from.kind == pointerType && to.kind == wholeType && to.bytes == 8:
		if offset, is := pointer.(view); is && offset.memory == nil {
			return toScalar(Integer(offset.at), to)
		}
	case to.kind == blockType && from != loose:
		return r.construct(to, []Value{value})
	}
	return r.convert(value, to)
}
