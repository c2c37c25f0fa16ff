package script

func (r *run) value(n *node) Value { return r.load(r.place(n)) }

// load reads a variable, or a float in memory. What it gives is never a cell, nor a
// view of one number: the rest of the interpreter counts on that.
func (r *run) load(place Value) Value {
	switch place := place.(type) {
	case *cell:
		if place.value == nil && r.javaScript {
			return undefined
		} else if place.value == nil {
			Fail("unset", "name", brief(place.name))
		}
		value := place.value
		if place.isReference {
			r.enter(&node{line: r.line})
			value = r.load(value)
			r.depth--
		}
		if data, is := value.(view); is && place.isConst && !r.javaScript {
			data.isConst = true
			return data
		}
		return value
	case view:
		if place.of == Float {
			return place.read()[0]
		}
		if place.of.element == nil && place.of.kind != blockType {
			Fail("readsFloats", "name", brief(place.of.name))
		}
	}
	return place
}

// place evaluates an expression, but leaves what can be assigned to unread.
func (r *run) place(n *node) Value {
	r.enter(n)
	result := r.evaluate(n)
	r.depth--
	return result
}

func (r *run) evaluate(n *node) Value {
	switch n.kind {
	case literalNode:
		return n.value
	case nameNode:
		space, _ := n.value.(string)
		return r.find(space, n.text)
	case functionNode:
		return r.closureOf(n)
	case listNode:
		r.reserve(4 * len(n.parts))
		return NewList(r.values(n.parts)...)
	case recordNode:
		record := Record{}
		r.reserve(32 * len(n.parts))
		for _, member := range n.parts {
			record[member.text] = &cell{name: member.text, value: r.value(member.parts[0])}
		}
		return record
	case memberNode:
		object, owner := r.value(n.parts[0]), n.parts[0].text
		if isPointer := typeOf(decayed(object)).kind == pointerType && !r.javaScript; n.value != nil && isPointer {
			object = r.load(r.item(object, Integer(0)))
		} else if n.value != nil {
			Fail("mismatch", "name", ".")
		}
		return r.member(object, n.text, owner)
	case indexNode:
		return r.item(r.value(n.parts[0]), r.value(n.parts[1]))
	case callNode:
		return r.call(n)
	case constructNode:
		if r.javaScript {
			return constructorOf(r.value(n.parts[0]), n.text)
		}
		return r.construct(n.typed, r.values(n.parts))
	case newArrayNode:
		target := r.target
		count, items := r.value(n.parts[0]), r.optional(n.parts[1])
		r.target = target
		return decayed(r.newArray(arrayOf(n.typed, unknownLength), count, items))
	case castNode:
		return r.cast(r.value(n.parts[0]), n.typed, n.text)
	case unaryNode:
		return r.unary(n.text, n.parts[0])
	case choiceNode:
		return r.choose(n)
	case binaryNode:
		return r.binary(n)
	}
	return r.assignment(n)
}

func (r *run) choose(n *node) Value {
	chosen := 2 - truth(r.holds(n.parts[0]))
	value := r.value(n.parts[chosen])
	// In C++ the result has the type that suits both ways, so "c ? 1 : 0.5" is never an int.
	if _, isNumber := asNumber(value); isNumber && !r.javaScript {
		if other := r.typeOfUnrun(n.parts[3-chosen]); other != nil {
			return toScalar(value, commonType(value, other))
		}
	}
	return value
}

// typeOfUnrun gives a number of the type that an expression would have, or nil if only running it could tell.
func (r *run) typeOfUnrun(n *node) Value {
	r.enter(n)
	defer func() { r.depth-- }()
	of := loose
	switch n.kind {
	case literalNode:
		of = typeOf(n.value)
	case castNode, constructNode:
		of = n.typed
	case nameNode:
		if found, _ := r.local(n.text); found != nil {
			of = typeOf(found)
		}
	case unaryNode, binaryNode:
		left, right := r.typeOfUnrun(n.parts[0]), r.typeOfUnrun(n.parts[len(n.parts)-1])
		if isAmong(n.text, "+ - * / %") && left != nil && right != nil {
			of = commonType(left, right)
		}
	}
	if of.kind != wholeType && of.kind != realType {
		return nil
	}
	return toScalar(Integer(1), of)
}

func (r *run) binary(n *node) Value {
	switch n.text {
	case ",":
		r.place(n.parts[0])
		return r.value(n.parts[1])
	case "&&", "||":
		value := r.value(n.parts[0])
		if isTrue(value) == (n.text == "&&") {
			value = r.value(n.parts[1])
		}
		if r.javaScript {
			return value
		}
		return truth(isTrue(value))
	}
	return r.operate(n.text, r.value(n.parts[0]), r.value(n.parts[1]))
}

// values evaluates arguments or items, and spreads those marked with three dots.
func (r *run) values(nodes []*node) (values []Value) {
	for _, n := range nodes {
		if n.kind == unaryNode && n.text == "..." {
			values = append(values, r.items(r.value(n.parts[0]))...)
		} else {
			values = append(values, r.value(n))
		}
	}
	return values
}

func (r *run) unary(operator string, operand *node) Value {
	switch operator {
	case "&":
		return r.address(operand)
	case "sizeof":
		place := r.place(operand)
		// What is worked out as an int here may be a bool or a char to a compiler.
		if _, isInt := place.(Integer); isInt && operand.kind != literalNode {
			Unsupported("", "sizeof(… "+operand.text+" …)")
		}
		return sizeOfType(typeOf(place))
	}
	value := r.value(operand)
	switch operator {
	case "*":
		return r.item(decayed(value), Integer(0))
	case "!":
		return truth(!isTrue(value))
	case "~":
		return r.operate("^", value, Integer(-1))
	case "delete":
		if data, is := value.(view); is && data.memory != nil {
			data.memory.epoch++
		}
		return nil
	case "...":
		Fail("unreadable", "found", operator)
	}
	sign := Value(1 - 2*truth(operator == "-"))
	if typeOf(value).kind == blockType {
		sign = toScalar(sign, Float)
	}
	return r.operate("*", value, sign)
}

func (r *run) address(operand *node) Value {
	if operand.kind == indexNode {
		// The place after the last item has an address too.
		return r.advance(start(r.value(operand.parts[0])), r.index(r.value(operand.parts[1])))
	}
	place := r.place(operand)
	variable, isVariable := place.(*cell)
	if isVariable && variable.value != nil {
		if data, is := r.load(variable).(view); is {
			place = data
		}
	}
	for isVariable && variable.isReference && !variable.isConst {
		if target, is := variable.value.(*cell); is {
			variable = target
		} else {
			place, isVariable = variable.value, false
		}
	}
	data, inMemory := place.(view)
	switch of := typeOf(place); {
	case of.kind == pointerType || of.kind == vectorType:
		Fail("addressOfPointer", "name", brief(operand.text))
	case inMemory:
		return data.pointer(data.of)
	case !isVariable && operand.kind == memberNode:
		// What the host's objects hold can only be read.
		variable = &cell{name: operand.text, value: place, qualities: qualities{isConst: true}}
	case !isVariable:
		Fail("notAssignable")
	}
	return cursor{list: &List{cells: []*cell{variable}, of: arrayOf(typeOf(variable), 1)}}
}

func (r *run) operate(operator string, left, right Value) Value {
	_, isStream := left.(stream)
	_, leftText := left.(string)
	_, rightText := right.(string)
	switch {
	case isStream && operator == "<<":
		return left
	case operator == "+" && (leftText && rightText || r.javaScript && (leftText || rightText)):
		text := textOf(left) + textOf(right)
		r.reserve(len(text))
		return text
	case r.javaScript:
		return operateInJavaScript(operator, left, right)
	}
	left, right = decayed(left), decayed(right)
	switch a, b := typeOf(left).kind, typeOf(right).kind; {
	case a == pointerType || b == pointerType:
		return r.operateOnPointers(operator, left, right)
	case a == blockType || b == blockType:
		return r.operateOnBlocks(operator, left, right)
	}
	return operateInC(operator, left, right)
}
