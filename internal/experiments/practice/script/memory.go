package script

import (
	"math"
	"strconv"
)

// allocate gives zeros, after the floats that it starts with.
func (r *run) allocate(of *Type, bytes int, floats ...float32) view {
	r.reserve(bytes)
	made := &memory{floats: make([]float32, bytes/4), name: r.target}
	copy(made.floats, floats)
	return view{memory: made, of: of}
}

// leftUnset is memory as C++ gives it to a variable with no value.
func leftUnset(data view) view {
	for index := range data.memory.floats {
		data.memory.floats[index] = math.Float32frombits(unsetBits)
	}
	return data
}

// length is how many items a collection has.
func length(collection Value) int {
	switch collection := collection.(type) {
	case *List:
		return len(collection.cells)
	case view:
		if collection.of.element != nil && collection.of != arrayBuffer {
			return collection.length()
		}
	}
	Fail("notArray")
	return 0
}

func (r *run) index(at Value) int {
	index := toInteger(at)
	if typeOf(at).kind != wholeType && (!r.javaScript || float64(index) != toNumber(at)) {
		Fail("notIndex", "found", textOf(at))
	}
	return int(min(max(index, math.MinInt32), math.MaxInt32))
}

func (r *run) item(collection, at Value) Value {
	if record, is := collection.(Record); is && r.javaScript {
		return r.member(record, textOf(at), "")
	}
	index := r.index(at)
	if _, isNumber := asNumber(collection); isNumber {
		r.failAtNumber()
	}
	if pointer, is := collection.(cursor); is {
		collection, index = pointer.list, pointer.at+index
	}
	count := length(collection)
	data, inMemory := collection.(view)
	// Only an address can be taken of what has no memory, as offsetof does. A pointer may look back.
	isFree := inMemory && (data.memory == nil || data.of.kind == pointerType && index < 0)
	if (index < 0 || index >= count) && !isFree {
		Fail("outOfRange", "index", index, "length", count)
	}
	if inMemory && data.of.element.element != nil && !data.of.element.isFloats() {
		// A cast can lay any type over floats, but they are never the insides of a pointer or a container.
		Fail("readsFloats", "name", brief(data.of.element.name))
	}
	if inMemory {
		return data.part(index*data.of.element.bytes, data.of.element)
	}
	return collection.(*List).cells[index]
}

func (r *run) items(collection Value) (values []Value) {
	r.spend(length(collection))
	for index := range Integer(length(collection)) {
		values = append(values, r.load(r.item(collection, index)))
	}
	return values
}

// newArray makes an array or a std::vector. With no count it is as long as its items. After
// the items come zeros, but an array with no items at all has no values.
func (r *run) newArray(of *Type, count, items Value) Value {
	given := 0
	if items != nil {
		if from := typeOf(items); from != loose && (of.decays() || from.kind != of.kind || !from.element.equals(of.element)) {
			Fail("mismatch", "name", brief(of.name))
		}
		given = length(items)
	}
	size := given
	if count != nil {
		size = lengthOf(Integer(r.index(count)))
	}
	switch {
	case given > size && of.element.kind == arrayType:
		Unsupported("braces", r.target)
	case given > size:
		Fail("tooMany", "found", given, "most", size)
	case of.element.bytes > MostBytes:
		r.reserve(of.element.bytes)
	}
	if of.kind == arrayType {
		sized := *of
		sized.length, sized.bytes, of = size, size*of.element.bytes, &sized
	}
	made := r.blankArray(of, size, items == nil && of.kind == arrayType && !r.javaScript)
	r.spend(given)
	for index := range Integer(given) {
		r.initialise(r.item(made, index), r.item(items, index))
	}
	return made
}

func (r *run) blankArray(of *Type, size int, isUnset bool) Value {
	if of.element.isFloats() {
		made := r.allocate(of, size*of.element.bytes)
		if isUnset {
			leftUnset(made)
		}
		return made
	}
	r.reserve(64 * size)
	list, name := &List{of: of}, r.target
	for index := range size {
		item := &cell{name: name + "[" + strconv.Itoa(index) + "]", typed: of.element}
		if !isUnset && of.element.kind != looseType || of.element.kind == arrayType {
			item.value = r.convert(NewList(), of.element)
		}
		list.cells = append(list.cells, item)
	}
	return list
}

// initialise gives a part of a new value its first value. Unlike an assignment, it can fill an array.
func (r *run) initialise(place, from Value) {
	value := r.load(from)
	if target, inMemory := place.(view); inMemory && target.of != Float {
		if _, isNumber := asNumber(value); isNumber && target.of.kind == arrayType {
			Unsupported("braces", r.target)
		}
		copy(target.floats(), r.convert(value, target.of).(view).floats())
	} else if item, is := place.(*cell); is {
		item.value = r.convert(value, item.typed)
	} else {
		r.store(place, value)
	}
}

// single takes the braces off one value. Empty braces are zero.
func (r *run) single(value Value) Value {
	if list, is := value.(*List); is && list.of == nil && len(list.cells) <= 1 && !r.javaScript {
		return append(r.items(list), Integer(0))[0]
	}
	return value
}

// convert gives a value as a new variable of the type holds it. Nil gives what a
// declaration alone does.
func (r *run) convert(value Value, to *Type) Value {
	if to == auto {
		value = decayed(value)
		to = typeOf(value)
	}
	switch to.kind {
	case looseType:
		if kind := typeOf(value).kind; kind == blockType || to == voidType {
			Fail("mismatch", "name", to.name)
		}
		return value
	case blockType:
		return r.toBlock(value, to)
	case arrayType:
		return r.newArray(to, Integer(to.length), value)
	case vectorType:
		return r.newArray(to, nil, value)
	case pointerType:
		return toPointer(r.single(value), to)
	}
	if value == nil {
		return nil
	}
	if _, isText := value.(string); isText {
		Fail("notNumber")
	}
	return toScalar(r.single(value), to)
}

// construct is a type called as a function.
func (r *run) construct(of *Type, args []Value) Value {
	switch {
	case len(args) == 0 && of.kind == blockType:
		return r.allocate(of, of.bytes)
	case len(args) == 0:
		return r.convert(NewList(), of)
	case of.kind == blockType:
		return r.newBlock(of, args)
	case of.kind == vectorType && typeOf(args[0]).kind != vectorType && typeOf(args[0]) != loose:
		return r.newVector(of, args)
	case len(args) > 1 || of == loose:
		Fail("unsupported", "kind", "", "found", of.name+"(…)")
	}
	return r.cast(args[0], of, "")
}

// newVector takes a length with or without a value, or two pointers.
func (r *run) newVector(of *Type, args []Value) Value {
	made := r.newArray(of, nil, nil)
	if len(args) == 2 && typeOf(decayed(args[0])).kind == pointerType {
		r.pushRange(made, args[0], args[1])
	} else {
		r.resize(made, args)
	}
	return made
}

// push adds an item. A std::vector that runs out of room moves, and the pointers into it then dangle.
func (r *run) push(collection, value Value) {
	element := typeOf(collection).element
	if list, is := collection.(*List); is {
		r.reserve(16)
		item := &cell{value: value}
		if !r.javaScript {
			item.typed, item.value = element, r.convert(value, element)
		}
		list.cells = append(list.cells, item)
		return
	}
	data, item := collection.(view), r.allocate(element, element.bytes)
	r.initialise(item, value)
	held := data.memory
	if held.floats = append(held.floats, item.floats()...); len(held.floats) > held.reserved {
		held.epoch++
	}
}

func (r *run) pushRange(collection, from, to Value) {
	from = decayed(from)
	count := r.index(r.operate("-", to, from))
	var values []Value
	for index := range Integer(count) {
		r.spend(1)
		values = append(values, r.convert(r.load(r.item(from, index)), auto))
	}
	for _, value := range values {
		r.push(collection, value)
	}
}

// resize takes a length, with or without the value of the new items.
func (r *run) resize(collection Value, args []Value) {
	size, filler := lengthOf(args[0]), Value(NewList())
	if len(args) > 1 {
		filler = r.convert(args[1], typeOf(collection).element)
	}
	if list, is := collection.(*List); is {
		list.cells = list.cells[:min(size, len(list.cells))]
	} else if data := collection.(view); size < data.length() {
		data.memory.floats = data.memory.floats[:size*data.of.element.bytes/4]
	} else if len(args) == 1 && size > data.length() {
		data.memory.floats = r.allocate(data.of, size*data.of.element.bytes, data.floats()...).memory.floats
		data.memory.epoch++
	}
	for length(collection) < size {
		r.spend(1)
		r.push(collection, filler)
	}
}
