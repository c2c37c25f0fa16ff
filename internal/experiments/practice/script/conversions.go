package script

import "strings"

// Desktop GLSL turns an int into a float wherever a float is needed, and GLSL ES never does. So for a
// desktop shader those conversions are written out. What makes no sense is passed by, for the compiler to refuse.

// kindOf is what a conversion needs to know of a type: "float" for all that is made of floats,
// the type itself if it is made of integers, "other", or "" for a word that is no type.
func kindOf(word string) string {
	switch base := strings.TrimRight(word, "234x"); {
	case word == "float" || base != word && isAmong(base, "vec mat"):
		return "float"
	case isAmong(word, "int uint") || base != word && isAmong(base, "ivec uvec"):
		return word
	case isAmong(word, "bool void") || base != word && base == "bvec":
		return "other"
	}
	return ""
}

// operand is an expression, by the first of its tokens and the one after its last.
type operand struct {
	from, to int
	kind     string
	isArray  bool
}

func (o operand) isInteger() bool { return o.kind != "" && strings.Contains("iu", o.kind[:1]) }

// symbol is a variable or a function of the shader's.
type symbol struct {
	name, kind       string
	isArray, isConst bool
	parameters       []string
}

type converter struct {
	parser
	before, after []string
	symbols       []symbol
	// scopes are how many symbols there were at each open brace.
	scopes  []int
	returns string
	// readsVariable is set by an expression that is no constant.
	readsVariable bool
}

// writeConversions fills in what goes before and after each token.
func writeConversions(words []*token, before, after []string) {
	c := &converter{parser: parser{tokens: words, last: &token{}}, before: before, after: after}
	c.symbols = []symbol{{name: "gl_InstanceID", kind: "int"}, {name: "gl_VertexID", kind: "int"}, {name: "gl_Position", kind: "float"}, {name: "gl_PointSize", kind: "float"}}
	for c.at < len(words) {
		switch word := c.next(); {
		case word.is("{"):
			c.scopes = append(c.scopes, len(c.symbols))
		case word.is("}") && len(c.scopes) > 0:
			c.symbols, c.scopes = c.symbols[:c.scopes[len(c.scopes)-1]], c.scopes[:len(c.scopes)-1]
		case word.is("layout"):
			c.at += c.pastBrackets(0)
		case word.isAny("if switch"):
			c.term()
		case word.is("return"):
			c.widenFor(c.returns, c.assignment())
		case kindOf(word.text) != "" && c.peek(0).kind == nameToken:
			c.declarations(kindOf(word.text))
		case word.kind == nameToken && c.peek(0).kind != nameToken && !word.is("else"), word.isAny("( ++ --"):
			c.at--
			c.assignment()
		}
	}
}

func (c *converter) declarations(kind string) {
	isConst, isUniform := c.peek(-2).is("const") || c.peek(-3).is("const"), c.peek(-2).is("uniform")
	for more := true; more; more = c.accept(",") {
		made := symbol{name: c.next().text, kind: kind, isArray: c.peek(0).is("["), isConst: isConst}
		if c.accept("(") {
			c.function(made)
			return
		}
		for made.isArray && c.at < len(c.tokens) && !c.peek(0).isAny("= , ;") {
			c.at++
		}
		if mark := c.peek(0); c.accept("=") {
			c.readsVariable = false
			c.widenFor(kind, c.assignment())
			if isUniform || c.readsVariable && len(c.scopes) == 0 {
				failAt(mark.line, "unsupported", "kind", "global", "found", brief(made.name))
			}
		}
		c.symbols = append(c.symbols, made)
	}
}

func (c *converter) function(made symbol) {
	var parameters []symbol
	for ; c.at < len(c.tokens) && !c.accept(")"); c.at++ {
		if kind := kindOf(c.peek(0).text); kind != "" {
			made.parameters = append(made.parameters, kind)
			parameters = append(parameters, symbol{name: c.peek(1).text, kind: kind, isArray: c.peek(2).is("[")})
		}
	}
	c.symbols = append(c.symbols, made)
	if c.accept("{") {
		c.scopes, c.returns = append(c.scopes, len(c.symbols)), made.kind
		c.symbols = append(c.symbols, parameters...)
	}
}

// widenFor turns an integer into floats, if floats are wanted.
func (c *converter) widenFor(wanted string, value operand) {
	if wanted != "float" || !value.isInteger() || value.isArray || value.to > len(c.tokens) {
		return
	}
	constructor := "float("
	if size := value.kind[len(value.kind)-1:]; size != "t" {
		constructor = "vec" + size + "("
	}
	c.before[value.from] = constructor + c.before[value.from]
	c.after[value.to-1] += ")"
}

// unite makes floats of all the operands if any is one, and gives the kind of their sum.
func (c *converter) unite(operands ...operand) (kind string) {
	for _, each := range operands {
		if kind != "float" && (each.kind == "float" || kind == "" || strings.Contains(each.kind, "vec")) {
			kind = each.kind
		}
	}
	for _, each := range operands {
		c.widenFor(kind, each)
	}
	return kind
}

func (c *converter) assignment() operand {
	defer c.leave(c.nest())
	left := c.operation(0)
	if c.accept("?") {
		chosen := c.assignment()
		c.accept(":")
		left.kind = c.unite(chosen, c.assignment())
	} else if c.peek(0).isAny("= += -= *= /=") {
		c.at++
		c.widenFor(left.kind, c.assignment())
	}
	left.to = c.at
	return left
}

func (c *converter) operation(least int) operand {
	left := c.term()
	for level := len(operators) - 1; level >= least; level-- {
		for c.peek(0).isAny(operators[level]) {
			mark := c.next()
			right := c.operation(level + 1)
			if mark.isAny("+ - * / == != < > <= >=") || left.isInteger() && right.isInteger() && !mark.isAny("<< >>") {
				left.kind = c.unite(left, right)
			}
			if left.to = c.at; mark.isAny("== != < > <= >= && ||") {
				left.kind = "other"
			}
		}
	}
	return left
}

// term is a number, a name, a call or brackets, with its signs, indices and swizzles.
func (c *converter) term() operand {
	defer c.leave(c.nest())
	made := operand{from: c.at}
	switch word := c.next(); {
	case word.isAny("- + ! ~ ++ --"):
		made.kind = c.term().kind
	case word.is("("):
		made.kind = c.assignment().kind
		c.accept(")")
	case word.kind == numberToken && !isHex(word.text) && strings.ContainsAny(word.text, ".eE"):
		made.kind = "float"
	case word.kind == numberToken:
		made.kind = "int"
	case word.kind == nameToken:
		made.kind, made.isArray = c.named(word.text)
	default:
		c.at--
	}
	for {
		made.to = c.at
		size := 1
		if c.accept("[") {
			c.assignment()
			c.accept("]")
		} else if c.accept(".") {
			size = len(c.next().text)
		} else if !c.accept("++") && !c.accept("--") {
			return made
		} else {
			continue
		}
		if c.accept("(") && c.accept(")") {
			// length()
			made.kind = "int"
		} else if made.isInteger() && !made.isArray {
			made.kind = []string{"int", "ivec2", "ivec3", "ivec4"}[min(max(size, 1), 4)-1]
		}
		made.isArray = false
	}
}

// named is a variable or, with the arguments that follow, a call.
func (c *converter) named(name string) (kind string, isArray bool) {
	var found symbol
	for _, each := range c.symbols {
		if each.name == name {
			found = each
		}
	}
	if isArray = kindOf(name) != "" && c.accept("["); isArray {
		c.assignment()
		c.accept("]")
	}
	if !c.accept("(") {
		c.readsVariable = c.readsVariable || found.name != "" && !found.isConst
		return found.kind, found.isArray
	}
	var args []operand
	for more := true; more; more = c.accept(",") {
		args = append(args, c.assignment())
	}
	c.accept(")")
	switch {
	case kindOf(name) != "" && !isArray:
		return kindOf(name), false
	case found.name != "":
		for index := range min(len(args), len(found.parameters)) {
			c.widenFor(found.parameters[index], args[index])
		}
		return found.kind, false
	case isAmong(name, "abs sign min max clamp"):
		return c.unite(args...), false
	case isAmong(name, "any all not equal notEqual isnan isinf") || strings.Contains(name, "Than"):
		c.unite(args...)
		return "other", false
	case strings.Contains(name, "Bits"):
		unsupportedAt(c.peek(-1).line, name)
	case isArray:
		kind = kindOf(name)
	default:
		// Every other function of GLSL's takes floats, and gives floats.
		kind = "float"
	}
	for _, each := range args {
		c.widenFor(kind, each)
	}
	return kind, isArray
}
