package script

// operators are in rising order of precedence.
var operators = [...]string{"||", "&&", "|", "^", "&", "== != === !==", "< > <= >=", "<< >>", "+ -", "* / %"}

func literal(from *token, value Value) *node {
	made := newNode(literalNode, from)
	made.value = value
	return made
}

func typed(kind nodeKind, from *token, of *Type, parts ...*node) *node {
	made := newNode(kind, from, parts...)
	made.typed = of
	return made
}

// assignment drops the last character of its mark, which leaves "+" of "+=" and of "++".
func assignment(kind nodeKind, mark *token, place, value *node) *node {
	made := newNode(kind, mark, place, value)
	made.text = mark.text[:len(mark.text)-1]
	return made
}

// sequence is expressions with commas between them.
func (p *parser) sequence() *node {
	left := p.expression()
	for p.peek(0).is(",") {
		left = newNode(binaryNode, p.next(), left, p.expression())
	}
	return left
}

func (p *parser) expression() *node {
	defer p.leave(p.nest())
	if first := p.peek(0); p.javaScript && p.peek(p.pastBrackets(0)).is("=>") {
		return p.function(first)
	}
	left := p.binary(0)
	switch mark := p.peek(0); {
	case p.accept("?"):
		chosen := p.expression()
		p.expect(":")
		return newNode(choiceNode, mark, left, chosen, p.expression())
	case mark.isAny("= += -= *= /= %= |= &= ^= <<= >>="):
		p.at++
		return assignment(assignNode, mark, left, p.expression())
	}
	return left
}

// binary reads operators of the given precedence or higher.
func (p *parser) binary(least int) *node {
	left := p.power()
	for level := len(operators) - 1; level >= least; level-- {
		for p.peek(0).isAny(operators[level]) {
			if p.peek(0).isAny("=== !==") && !p.javaScript {
				p.unreadable(0)
			}
			left = newNode(binaryNode, p.next(), left, p.binary(level+1))
		}
	}
	return left
}

// power reads JavaScript's "**", which is two marks because C++ has it in pointers.
func (p *parser) power() *node {
	defer p.leave(p.nest())
	first, base := p.peek(0), p.unary()
	if !p.javaScript || !p.peek(0).is("*") || !p.peek(1).is("*") || !p.peek(1).touches {
		return base
	}
	// JavaScript wants brackets round a base with a sign.
	if first.isAny("- + ! ~") {
		p.unreadable(1)
	}
	p.at += 2
	return newNode(binaryNode, &token{text: "**", line: first.line}, base, p.power())
}

func (p *parser) unary() *node {
	defer p.leave(p.nest())
	first := p.next()
	switch {
	case first.isAny("++ --"):
		return assignment(assignNode, first, p.unary(), literal(first, Integer(1)))
	case first.is("sizeof") && !p.javaScript:
		if p.accept("(") {
			if of := p.enclosedType(); of != nil {
				return literal(first, sizeOfType(of))
			}
			p.at--
		}
		return newNode(unaryNode, first, p.unary())
	case first.isAny("- + ! ~"), first.isAny("& *") && !p.javaScript, first.is("...") && p.javaScript:
		return newNode(unaryNode, first, p.unary())
	case first.is("(") && !p.javaScript:
		if to := p.enclosedType(); to != nil {
			return typed(castNode, first, to, p.unary())
		}
	}
	p.at--
	return p.postfix(p.primary())
}

func (p *parser) postfix(left *node) *node {
	for {
		switch mark := p.peek(0); {
		case p.accept("."), !p.javaScript && p.accept("->"):
			left = newNode(memberNode, p.peek(0), left)
			if p.name(); mark.is("->") {
				left.value = mark.text
			}
		case p.accept("["):
			left = newNode(indexNode, &token{text: left.text, line: mark.line}, left, p.sequence())
			p.expect("]")
		case p.accept("("):
			left = newNode(callNode, &token{text: left.text, line: left.line}, append([]*node{left}, p.arguments()...)...)
			if callee := left.parts[0]; p.bodies > 0 && callee.kind == nameNode && callee.value == nil && p.declared[callee.text] == "" {
				p.early = append(p.early, callee)
			}
		case mark.isAny("++ --") && (mark.line == p.peek(-1).line || !p.javaScript):
			p.at++
			left = assignment(postfixNode, mark, left, literal(mark, Integer(1)))
		default:
			return left
		}
	}
}

// items reads expressions up to a closing bracket.
func (p *parser) items(end string) (items []*node) {
	for !p.accept(end) {
		items = append(items, p.expression())
		if !p.accept(",") {
			p.expect(end)
			break
		}
	}
	return items
}

// arguments reads up to the closing bracket. C++ leaves the order of arguments to the
// compiler, so one of them must not count a variable up that another uses.
func (p *parser) arguments() []*node {
	from := p.at
	items := p.items(")")
	if p.javaScript {
		return items
	}
	if p.peek(-2).is(",") {
		p.unreadable(-1)
	}
	inside := p.tokens[from : p.at-1]
	for index, mark := range inside {
		if !mark.isAny("++ --") || len(items) < 2 || indexOf(inside, "{") >= 0 {
			continue
		}
		name := p.tokens[from+index-1]
		if name.kind != nameToken {
			name = p.tokens[from+index+1]
		}
		if first := indexOf(inside, name.text); name.kind == nameToken && indexOf(inside[first+1:], name.text) >= 0 {
			failAt(mark.line, "unordered", "name", brief(name.text))
		}
	}
	return items
}

func (p *parser) primary() *node {
	first, start := p.peek(0), p.at
	if base := p.baseType(); base != nil && !p.javaScript {
		if p.accept("(") {
			return typed(constructNode, first, base, p.arguments()...)
		}
		if p.peek(0).is("{") {
			return typed(castNode, first, base, p.primary())
		}
	}
	p.at = start + 1
	switch {
	case first.kind == numberToken:
		return literal(first, numberOf(first, p.javaScript))
	case first.kind == textToken:
		return literal(first, first.text)
	case first.is("("):
		p.at--
		return p.condition()
	case first.is("[") && !p.javaScript:
		return p.lambda(first)
	case first.is("["):
		return newNode(listNode, first, p.items("]")...)
	case first.is("{") && p.javaScript:
		return p.record(first)
	case first.is("{"):
		return newNode(listNode, first, p.items("}")...)
	case first.kind != nameToken, first.isAny("if else for while do return break continue const"), p.isType(first):
		p.unreadable(-1)
	}
	return p.word(first)
}

// record reads the members of an object, such as "{a: 1, b}".
func (p *parser) record(first *token) *node {
	made := newNode(recordNode, first)
	for !p.accept("}") {
		name := p.next()
		member := newNode(memberNode, name, newNode(nameNode, name))
		if p.accept(":") {
			member.parts[0] = p.expression()
		} else if name.kind != nameToken {
			p.unreadable(-1)
		}
		made.parts = append(made.parts, member)
		if !p.peek(0).is("}") {
			p.expect(",")
		}
	}
	return made
}

// word is an expression that starts with a name.
func (p *parser) word(first *token) *node {
	switch {
	case first.is("function") && p.javaScript:
		if p.peek(0).kind == nameToken {
			name := p.next()
			made := p.function(first)
			made.value = name.text
			return made
		}
		return p.function(first)
	case first.isAny("static_cast reinterpret_cast const_cast"):
		p.expect("<")
		to := p.requireType()
		p.expect(">")
		return typed(castNode, first, to, p.condition())
	case first.is("offsetof"):
		p.expect("(")
		of := p.requireType()
		p.expect(",")
		// The address of that member of a struct at address 0.
		member := p.postfix(newNode(memberNode, p.next(), literal(first, view{of: of})))
		p.expect(")")
		return typed(castNode, first, ulongType, newNode(unaryNode, &token{text: "&", line: first.line}, member))
	case first.is("new"):
		if p.javaScript {
			class := p.qualifiedName()
			return &node{kind: constructNode, line: first.line, text: class.text, parts: []*node{class}}
		}
		made := typed(newArrayNode, first, p.requireType())
		if !p.accept("[") {
			unsupportedAt(first.line, "new "+p.peek(-1).text)
		}
		made.parts = []*node{p.expression(), nil}
		if p.expect("]"); p.peek(0).is("{") {
			made.parts[1] = p.primary()
		} else if p.accept("(") {
			p.expect(")")
			made.parts[1] = newNode(listNode, first)
		}
		return made
	}
	p.at--
	return p.qualifiedName()
}

func (p *parser) qualifiedName() *node {
	space := ""
	for p.peek(1).is("::") && !p.javaScript {
		space += p.name() + p.next().text
	}
	if !isAmong(space, " std:: glm::") {
		unsupportedAt(p.peek(0).line, space)
	}
	made := newNode(nameNode, p.peek(0))
	checkSpace(space, p.peek(0))
	if p.name(); space != "" {
		made.value = space
		// What has template arguments is not run, and would be read as a comparison.
		if p.peek(0).is("<") && p.peek(0).touches {
			unsupportedAt(made.line, space+made.text+"<>")
		}
	}
	return made
}
