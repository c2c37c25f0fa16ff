package script

import (
	"strconv"
	"strings"
)

// operators are in rising order of precedence.
var operators = [...]string{"||", "&&", "|", "^", "&", "== != === !==", "< > <= >=", "<< >>", "+ -", "* / %"}

//go:noinline
func literal(from *token, value Value) *node {
	made := newNode(literalNode, from)
	made.value = value
	return made
}

//go:noinline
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
	if first := p.peek(0); p.peek(p.pastBrackets(0)).is("=>") {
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
	left := p.unary()
	for level := len(operators) - 1; level >= least; level-- {
		for p.peek(0).isAny(operators[level]) {
			left = newNode(binaryNode, p.next(), left, p.binary(level+1))
		}
	}
	return left
}

func (p *parser) unary() *node {
	defer p.leave(p.nest())
	first := p.next()
	switch {
	case first.isAny("++ --"):
		return assignment(assignNode, first, p.unary(), literal(first, Integer(1)))
	case first.is("sizeof"):
		if p.accept("(") {
			if of := p.enclosedType(); of != nil {
				return literal(first, Integer(of.bytes))
			}
			p.at--
		}
		return newNode(unaryNode, first, p.unary())
	case first.isAny("- + ! ~ & * ..."):
		return newNode(unaryNode, first, p.unary())
	case first.is("("):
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
		case p.accept("."), p.accept("->"):
			left = newNode(memberNode, p.peek(0), left)
			p.name()
		case p.accept("["):
			left = newNode(indexNode, &token{text: left.text, line: mark.line}, left, p.sequence())
			p.expect("]")
		case p.accept("("):
			left = newNode(callNode, &token{text: left.text, line: left.line}, append([]*node{left}, p.items(")")...)...)
		case mark.isAny("++ --") && mark.line == p.peek(-1).line:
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

func (p *parser) primary() *node {
	first, start := p.peek(0), p.at
	if base := p.baseType(); base != nil {
		if p.accept("(") {
			return typed(constructNode, first, base, p.items(")")...)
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
		// A lambda, whose captures make no difference here.
		for p.peek(0).kind != endToken && !p.accept("]") {
			p.at++
		}
		return p.function(first)
	case first.is("["):
		return newNode(listNode, first, p.items("]")...)
	case first.is("{") && p.javaScript:
		return p.record(first)
	case first.is("{"):
		return newNode(listNode, first, p.items("}")...)
	case first.kind != nameToken:
		p.unexpected(first)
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
	switch first.text {
	case "function":
		return p.function(first)
	case "static_cast", "reinterpret_cast", "const_cast":
		p.expect("<")
		to := p.requireType()
		p.expect(">")
		return typed(castNode, first, to, p.condition())
	case "offsetof":
		p.expect("(")
		of := p.requireType()
		p.expect(",")
		// The address of that member of a struct at address 0.
		member := p.postfix(newNode(memberNode, p.next(), literal(first, view{of: of})))
		p.expect(")")
		return typed(castNode, first, p.typeNamed("long", false), newNode(unaryNode, &token{text: "&", line: first.line}, member))
	case "new":
		if p.javaScript {
			return newNode(nameNode, p.next())
		}
		made := typed(newArrayNode, first, p.requireType())
		p.expect("[")
		made.parts = []*node{p.expression()}
		p.expect("]")
		return made
	}
	// There is one namespace.
	for p.accept("::") {
		first = p.peek(0)
		p.name()
	}
	return newNode(nameNode, first)
}

func numberOf(number *token, javaScript bool) Value {
	text := strings.ToLower(strings.ReplaceAll(number.text, "'", ""))
	if whole, err := strconv.ParseInt(strings.TrimRight(text, "ulz"), 0, 64); err == nil {
		return Integer(whole)
	}
	if !javaScript {
		text = strings.TrimSuffix(text, "f")
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil {
		failAt(number.line, "unexpected", "found", brief(number.text))
	}
	return value
}
