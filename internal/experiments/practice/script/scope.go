package script

type scope struct {
	cells []*cell
	outer *scope
	// isFunction is set where JavaScript's var declares.
	isFunction bool
}

func (s *scope) own(name string) *cell {
	for _, each := range s.cells {
		if each.name == name {
			return each
		}
	}
	return nil
}

func (s *scope) copied() *scope {
	made := &scope{outer: s.outer}
	for _, each := range s.cells {
		twin := *each
		made.cells = append(made.cells, &twin)
	}
	return made
}

// local is the text's own variable of that name with its scope, or nil.
func (r *run) local(name string) (*cell, *scope) {
	for s := r.scope; s != nil; s = s.outer {
		r.spend(len(s.cells) / 16)
		if found := s.own(name); found != nil {
			return found, s
		}
	}
	return nil, nil
}

// find takes a name's namespace too, in which no variable of the text's can be.
func (r *run) find(space, name string) *cell {
	if found, _ := r.local(name); found != nil && space == "" {
		if found.isBarred {
			Fail("notCaptured", "name", brief(name))
		}
		return found
	}
	value, known := r.names[name]
	if !known {
		unknown(space, name, r.names)
	}
	// The host's names can be assigned to as well.
	provided, is := value.(*cell)
	if !is {
		provided = &cell{name: name, value: value}
		r.names[name] = provided
	}
	return provided
}

// define runs a declaration.
func (r *run) define(n *node) {
	r.target = n.text
	if kept := r.statics[n]; kept != nil {
		r.add(kept)
		return
	}
	var place Value
	switch {
	case n.parts[0] != nil:
		refuseTemporary(n, n.parts[0])
		place = r.place(n.parts[0])
	case n.isVar && r.functionScope().own(n.text) != nil:
		return
	case r.javaScript:
		place = undefined
	case n.isStatic || r.scope == r.globals:
		// These start as zeros, unlike the variables of a function.
		place = NewList()
	}
	r.line, r.target = n.line, n.text
	if made := r.declare(n, place); n.isStatic {
		r.statics[n] = made
	}
}

// refuseTemporary ends where a reference that may change its value is given one that is no variable.
func refuseTemporary(declared, given *node) {
	isTemporary := given.kind == constructNode || given.kind == castNode || given.kind == binaryNode && given.text != ","
	if isTemporary && declared.isReference && !declared.isConst && !declared.takesTemporary {
		Fail("temporary", "name", brief(declared.text))
	}
}

// declare makes a variable of a place or a value.
func (r *run) declare(n *node, place Value) *cell {
	made := &cell{name: n.text, typed: n.typed, qualities: n.qualities}
	r.target = n.text
	switch of := n.typed; {
	case of == nil || r.javaScript:
		made.typed, made.value = nil, r.load(place)
	case n.isReference && isPlace(place) && (of.kind == looseType || of.element == auto || of.equals(typeOf(place))):
		made.typed, made.value = nil, place
	case n.isReference && !n.isConst && of.kind != looseType:
		Fail("mismatch", "name", brief(of.name)+"&")
	case of.kind == arrayType && of.length == unknownLength:
		made.value = r.newArray(of, r.optional(n.parts[1]), r.load(place))
		made.typed = typeOf(made.value)
	default:
		made.isReference, made.value = false, r.convert(r.load(place), of)
		if of == auto || of.element == auto {
			made.typed = deduced(of, made.value)
		}
	}
	if list, is := made.value.(*List); is && n.isConst && !r.javaScript {
		for _, item := range list.cells {
			item.isConst = true
		}
	}
	for _, name := range n.parts[2:] {
		var part Value
		if member, named := name.value.(string); named {
			part = r.member(made.value, member, "")
		} else {
			part = r.item(made.value, name.value)
		}
		r.add(&cell{name: name.text, value: r.load(part), qualities: n.qualities})
	}
	r.add(made)
	return made
}

func deduced(declared *Type, value Value) *Type {
	of := *typeOf(value)
	if of.kind != pointerType {
		return typeOf(value)
	}
	of.toConst = of.toConst || declared.toConst
	return &of
}

func isPlace(value Value) bool {
	switch value.(type) {
	case *cell, view:
		return true
	}
	return false
}

func (r *run) functionScope() *scope {
	s := r.scope
	for !s.isFunction {
		s = s.outer
	}
	return s
}

func (r *run) add(made *cell) {
	home := r.scope
	if made.isVar {
		home = r.functionScope()
	}
	r.spend(len(home.cells) / 16)
	earlier := home.own(made.name)
	_, isFunction := made.value.(*closure)
	switch {
	case earlier == nil || made.name == "":
		home.cells = append(home.cells, made)
	case earlier.isVar && made.isVar:
		earlier.value = made.value
	case isFunction && made.typed == nil:
		Unsupported("overload", made.name)
	default:
		Fail("redeclared", "name", brief(made.name))
	}
}
