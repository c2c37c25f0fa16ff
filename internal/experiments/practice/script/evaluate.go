package script

import "math"

func (r *run) value(n *node) Value { return r.load(r.place(n)) }

// load reads a variable, or a float in memory.
func (r *run) load(place Value) Value {
	switch place := place.(type) {
	case *cell:
		if place.value == nil {
			Fail("unset", "name", brief(place.name))
		}
		return place.value
	case view:
		if place.of == Float {
			return float64(place.floats()[0])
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
		return r.find(n.text)
	case functionNode:
		return r.closure(n)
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
		return r.member(r.value(n.parts[0]), n.text)
	case indexNode:
		return r.item(r.value(n.parts[0]), r.value(n.parts[1]))
	case callNode:
		target := r.target
		callee := r.value(n.parts[0])
		if record, is := callee.(Record); is {
			callee = record[called]
		}
		function, is := callee.(Function)
		if !is {
			Fail("notFunction", "name", brief(n.text))
		}
		call := &Call{brief(n.text), n.line, target, r.values(n.parts[1:])}
		r.line = n.line
		return function(call)
	case constructNode:
		return r.construct(n.typed, r.values(n.parts))
	case newArrayNode:
		return r.convert(r.newArray(arrayOf(n.typed, 0), r.value(n.parts[0]), nil, r.target), pointerTo(n.typed))
	case castNode:
		return r.convert(r.value(n.parts[0]), n.typed)
	case unaryNode:
		return r.unary(n.text, n.parts[0])
	case choiceNode:
		return r.value(n.parts[2-truth(isTrue(r.value(n.parts[0])))])
	case binaryNode:
		left := r.value(n.parts[0])
		if n.text != "&&" && n.text != "||" && n.text != "," {
			return r.operate(n.text, left, r.value(n.parts[1]))
		}
		if n.text == "," || isTrue(left) == (n.text == "&&") {
			return r.value(n.parts[1])
		}
		return left
	}
	return r.assignment(n)
}

// values evaluates arguments or items, and spreads those marked with three dots.
func (r *run) values(nodes []*node) (values []Value) {
	for _, n := range nodes {
		value := r.value(n)
		if n.kind != unaryNode || n.text != "..." {
			values = append(values, value)
			continue
		}
		r.spend(length(value))
		for index := range length(value) {
			values = append(values, r.load(r.item(value, Integer(index))))
		}
	}
	return values
}

func (r *run) assignment(n *node) Value {
	place := r.place(n.parts[0])
	r.target = n.parts[0].text
	var before Value
	value := r.value(n.parts[1])
	if n.text != "" {
		before = r.load(place)
		value = r.operate(n.text, before, value)
	}
	r.store(place, value)
	if n.kind == postfixNode {
		return before
	}
	return r.load(place)
}

func (r *run) store(place, value Value) {
	if variable, is := place.(*cell); is {
		held, is := variable.value.(view)
		if !is || held.of.kind != blockType {
			if variable.typed != nil {
				value = r.convert(value, variable.typed)
			}
			variable.value = value
			return
		}
		// A vector or a matrix is written where it lies, so that references see it.
		place = held
	}
	target, is := place.(view)
	if !is || !target.of.isFloats() {
		Fail("notAssignable")
	}
	if target.of == Float {
		target.floats()[0] = float32(toNumber(value))
	} else {
		copy(target.floats(), flatten(nil, []Value{r.convert(value, target.of)}, target.of.bytes/4, 0))
	}
}

func (r *run) unary(operator string, operand *node) Value {
	place := r.place(operand)
	variable, isVariable := place.(*cell)
	if isVariable {
		if held, is := variable.value.(view); is {
			place = held
		}
	}
	data, inMemory := place.(view)
	switch {
	case operator == "sizeof":
		return sizeOf(place)
	case operator == "&" && inMemory && data.of.kind != pointerType && data.of.kind != vectorType:
		return data.pointer(data.of)
	case operator == "&" && inMemory:
		Fail("addressOfPointer", "name", brief(operand.text))
	case operator == "&" && isVariable:
		if _, is := variable.value.(Record); !is {
			return &List{cells: []*cell{variable}}
		}
	}
	value := r.load(place)
	switch operator {
	case "*":
		if _, is := value.(Record); !is {
			return r.item(value, Integer(0))
		}
	case "-":
		return r.operate("*", value, Integer(-1))
	case "!":
		return truth(!isTrue(value))
	case "~":
		return ^toInteger(value)
	}
	return value
}

func sizeOf(place Value) Integer {
	switch place := place.(type) {
	case view:
		return Integer(place.of.bytes)
	case *List:
		return Integer(4 * len(place.cells))
	case *cell:
		if place.typed != nil && (place.typed.kind == wholeType || place.typed.kind == realType) {
			return Integer(place.typed.bytes)
		}
		return sizeOf(place.value)
	}
	return 4
}

func (r *run) operate(operator string, left, right Value) Value {
	_, leftInMemory := left.(view)
	if _, rightInMemory := right.(view); (leftInMemory || rightInMemory) && isAmong(operator, "+ - * /") {
		return r.operateOnMemory(operator, left, right)
	}
	switch operator {
	case "&":
		return toInteger(left) & toInteger(right)
	case "|":
		return toInteger(left) | toInteger(right)
	case "^":
		return toInteger(left) ^ toInteger(right)
	case "<<":
		if _, is := left.(stream); is {
			return left
		}
		return toInteger(left) << (toInteger(right) & 63)
	case ">>":
		return toInteger(left) >> (toInteger(right) & 63)
	}
	a, b := toNumber(left), toNumber(right)
	switch operator {
	case "==", "===":
		return truth(a == b)
	case "!=", "!==":
		return truth(a != b)
	case "<":
		return truth(a < b)
	case ">":
		return truth(a > b)
	case "<=":
		return truth(a <= b)
	case ">=":
		return truth(a >= b)
	}
	_, leftWhole := left.(Integer)
	if _, rightWhole := right.(Integer); !leftWhole || !rightWhole || r.javaScript {
		return arithmetic(operator, a, b)
	}
	if b == 0 && (operator == "/" || operator == "%") {
		Fail("divisionByZero")
	}
	return toInteger(arithmetic(operator, a, b))
}

func arithmetic(operator string, a, b float64) float64 {
	switch operator {
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return a * b
	case "/":
		return a / b
	}
	return math.Mod(a, b)
}
