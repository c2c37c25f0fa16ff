package script

import (
	"math"
	"strconv"
	"strings"
)

// A number has the type that C++ gives it: it is an Integer, a wide, a float32 or a float64.
// In JavaScript all that is worked out is a float64.

// wide is an integer of any type but int.
type wide struct {
	bits int64
	of   *Type
}

var (
	intType    = &Type{name: "int", kind: wholeType, bytes: 4}
	uintType   = &Type{name: "unsigned int", kind: wholeType, bytes: 4, unsigned: true}
	longType   = &Type{name: "long", kind: wholeType, bytes: 8}
	ulongType  = &Type{name: "size_t", kind: wholeType, bytes: 8, unsigned: true}
	doubleType = &Type{name: "double", kind: realType, bytes: 8}
	// ranks are in rising order. Arithmetic on two of them is done in the later.
	ranks = []*Type{intType, uintType, longType, ulongType, Float, doubleType}
)

func numberOf(number *token, javaScript bool) Value {
	text := strings.ToLower(strings.ReplaceAll(number.text, "'", ""))
	digits := text
	if !javaScript {
		digits = strings.TrimRight(text, "ul")
	}
	if whole, err := strconv.ParseInt(digits, 0, 64); err == nil && !javaScript {
		suffix, rank := text[len(digits):], 0
		if strings.Contains(suffix, "u") || isHex(text) && whole>>31 == 1 {
			rank++
		}
		if strings.Contains(suffix, "l") || whole>>(31+rank) > 0 {
			rank += 2
		}
		return toScalar(wide{whole, longType}, ranks[rank])
	} else if err == nil {
		return float64(whole)
	}
	digits, isFloat := strings.CutSuffix(text, "f")
	value, err := strconv.ParseFloat(digits, 64)
	switch {
	case err != nil || isFloat && (javaScript || !strings.ContainsAny(text, ".e")):
		failAt(number.line, "unreadable", "found", brief(number.text))
	case isFloat:
		return float32(value)
	}
	return value
}

func asNumber(value Value) (number float64, is bool) {
	switch value := value.(type) {
	case Integer:
		return float64(value), true
	case wide:
		if value.of.unsigned {
			return float64(uint64(value.bits)), true
		}
		return float64(value.bits), true
	case float32:
		return float64(value), true
	case float64:
		return value, true
	case missing:
		if value == undefined {
			return math.NaN(), true
		}
		return 0, true
	}
	return 0, false
}

func toNumber(value Value) float64 {
	number, is := asNumber(value)
	// The keys that for…in gives are strings.
	if text, isText := value.(string); isText {
		parsed, err := strconv.ParseFloat(text, 64)
		number, is = parsed, err == nil
	}
	if !is {
		failAsNumber(value)
	}
	return number
}

func failAsNumber(value Value) {
	if _, isFunction := value.(Function); isFunction {
		Fail("functionAsNumber")
	}
	Fail("notNumber")
}

// toInteger gives the same on every processor, even for what does not fit.
func toInteger(value Value) Integer {
	if whole, is := value.(wide); is {
		return Integer(whole.bits)
	}
	if number := toNumber(value); math.Abs(number) < 1<<62 {
		return Integer(number)
	}
	return 0
}

func toScalar(value Value, to *Type) Value {
	switch {
	case to == Float:
		return float32(toNumber(value))
	case to.kind == realType:
		return toNumber(value)
	case to.name == "bool":
		return truth(isTrue(value))
	}
	spare := 64 - 8*to.bytes
	bits := int64(toInteger(value)) << spare >> spare
	if to.unsigned {
		// Counting down past zero wraps round, as it would in the reader's program.
		bits = int64(uint64(bits) << spare >> spare)
	}
	if to.bytes < 4 || to.equals(intType) {
		return Integer(bits)
	}
	return wide{bits, ranks[to.bytes/8*2+int(truth(to.unsigned))]}
}

// commonType is the one that C++ does arithmetic on two numbers in.
func commonType(left, right Value) (common *Type) {
	for _, value := range []Value{left, right} {
		if _, is := asNumber(value); !is {
			failAsNumber(value)
		}
	}
	for _, rank := range ranks {
		if typeOf(left) == rank || typeOf(right) == rank {
			common = rank
		}
	}
	return common
}

func operateInC(operator string, left, right Value) Value {
	of := commonType(left, right)
	if of.kind == realType {
		if isAmong(operator, "% & | ^ << >>") {
			Fail("notWhole", "found", operator)
		}
		result := arithmetic(operator, toNumber(toScalar(left, of)), toNumber(toScalar(right, of)))
		if _, isTruth := result.(Integer); isTruth {
			return result
		}
		return toScalar(result, of)
	}
	if operator == "<<" || operator == ">>" {
		of = typeOf(left)
	}
	a, b := int64(toInteger(toScalar(left, of))), int64(toInteger(toScalar(right, of)))
	if b == 0 && (operator == "/" || operator == "%") {
		Fail("divisionByZero")
	}
	if of == ulongType {
		return operateOnBits(operator, uint64(a), uint64(b), of)
	}
	return operateOnBits(operator, a, b, of)
}

func operateOnBits[Bits int64 | uint64](operator string, a, b Bits, of *Type) Value {
	switch operator {
	case "+":
		a += b
	case "-":
		a -= b
	case "*":
		a *= b
	case "/":
		a /= b
	case "%":
		a %= b
	case "&":
		a &= b
	case "|":
		a |= b
	case "^":
		a ^= b
	case "<<":
		a <<= uint(b) % uint(8*of.bytes)
	case ">>":
		a >>= uint(b) % uint(8*of.bytes)
	default:
		// Only their order matters to a comparison.
		return arithmetic(operator, float64(truth(a > b)), float64(truth(a < b)))
	}
	return toScalar(wide{int64(a), longType}, of)
}

func operateInJavaScript(operator string, left, right Value) Value {
	_, leftMissing := left.(missing)
	_, rightMissing := right.(missing)
	_, leftText := left.(string)
	_, rightText := right.(string)
	isStrict, isEquality := len(operator) == 3, isAmong(operator, "== != === !==")
	switch {
	case isAmong(operator, "& | ^ << >>"):
		return toNumber(operateInC(operator, toScalar(left, intType), toScalar(right, intType)))
	case isEquality && (leftMissing || rightMissing || leftText && rightText || isStrict && leftText != rightText):
		same := leftMissing && rightMissing && (!isStrict || left == right) || leftText && rightText && left == right
		return truth(same == (operator[0] == '='))
	}
	return arithmetic(operator, toNumber(left), toNumber(right))
}

// arithmetic gives a float64, or for a comparison an Integer.
func arithmetic(operator string, a, b float64) Value {
	switch operator {
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return a * b
	case "/":
		return a / b
	case "%":
		return math.Mod(a, b)
	case "**":
		return math.Pow(a, b)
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
	}
	return truth(a >= b)
}

// textOf is what a value adds to a string. Such strings only ever name a uniform, or are printed.
func textOf(value Value) string {
	if number, is := asNumber(value); is {
		return strconv.FormatFloat(number, 'g', 15, 64)
	}
	text, _ := value.(string)
	return text
}
