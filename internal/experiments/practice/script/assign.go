package script

func (r *run) assignment(n *node) Value {
	var before, value Value
	// C++ works the right side out first, and JavaScript the left.
	if r.target = n.parts[0].text; !r.javaScript {
		value = r.value(n.parts[1])
	}
	place := r.destination(n.parts[0], n.text == "")
	if n.text != "" {
		before = r.load(place)
	}
	if r.target = n.parts[0].text; r.javaScript {
		value = r.value(n.parts[1])
	}
	if _, isNumber := asNumber(value); isNumber && typeOf(before).kind == blockType {
		// GLM takes any number here, unlike in "v * 2".
		value = toScalar(value, Float)
	}
	if n.text != "" {
		value = r.operate(n.text, before, value)
	}
	r.store(place, value)
	switch {
	case n.kind == postfixNode:
		return before
	case r.javaScript:
		return value
	}
	return place
}

// destination is the place that is assigned to. In JavaScript, giving a value makes it if need be.
func (r *run) destination(n *node, mayMake bool) Value {
	if !r.javaScript || !mayMake {
		return r.place(n)
	}
	switch n.kind {
	case nameNode:
		if found, _ := r.local(n.text); found == nil && r.names[n.text] == nil {
			r.names[n.text] = undefined
		}
	case memberNode:
		object := r.value(n.parts[0])
		if record, is := object.(Record); is && record[n.text] == nil {
			r.reserve(32)
			record[n.text] = &cell{name: n.text}
		}
		return r.member(object, n.text, n.parts[0].text)
	case indexNode:
		collection, at := r.value(n.parts[0]), r.value(n.parts[1])
		for list, is := collection.(*List); is && len(list.cells) <= r.index(at); {
			r.push(list, nil)
		}
		return r.item(collection, at)
	}
	return r.place(n)
}

func (r *run) store(place, value Value) {
	variable, isVariable := place.(*cell)
	switch of := typeOf(place); {
	case isVariable && variable.isConst:
		Fail("constant", "name", brief(variable.name))
	case isVariable && variable.isReference:
		r.store(variable.value, value)
		return
	case isVariable && r.javaScript:
		variable.value = value
		return
	case of.decays() || of.kind == looseType && !isVariable:
		Fail("notAssignable")
	case isVariable && (!of.isFloats() || of == Float || variable.value == nil):
		variable.value = r.convert(value, of)
		return
	case isVariable:
		// A vector or a matrix is written where it lies, so that pointers see it.
		place = variable.value
	}
	target, is := place.(view)
	switch {
	case !is || !target.of.isFloats():
		Fail("notAssignable")
	case target.isConst:
		Fail("constant", "name", brief(r.target))
	case target.of == Float:
		target.floats()[0] = toScalar(r.single(value), Float).(float32)
	default:
		copy(target.floats(), r.convert(value, target.of).(view).floats())
	}
}

// swap is std::swap.
func (r *run) swap(places []Value) {
	if !isPlace(places[0]) || !typeOf(places[0]).equals(typeOf(places[1])) {
		Fail("mismatch", "name", brief(typeOf(places[0]).name))
	}
	first := r.convert(r.load(places[0]), auto)
	r.store(places[0], r.load(places[1]))
	r.store(places[1], first)
}
