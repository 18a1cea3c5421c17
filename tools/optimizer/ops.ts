/**
 * The operations of the optimiser's trees. Those below 256 are the VM's opcodes, as numbered in
 * DeviceScript's bytecode.md. Each of the rest stands for a family of them.
 */
export enum Op {
  BuiltinObject = 1,
  /** With `n` arguments, the opcode is `Call + n`. */
  Call = 2,
  Delete = 11,
  Return = 12,
  Jump = 13,
  JumpUnless = 14,
  Bind = 15,
  ObjectMember = 16,
  StoreBuffer = 19,
  InfinityConstant = 20,
  Plus = 23,
  Index = 24,
  SetIndex = 25,
  MathMember = 29,
  DsMember = 30,
  NewMap = 31,
  NewArray = 32,
  NewBuffer = 33,
  SpecPrototype = 34,
  Bytes = 35,
  Function = 39,
  LoadBuffer = 43,
  TypeNumber = 45,
  IsUndefined = 47,
  ToBool = 50,
  NaNConstant = 51,
  Abs = 52,
  BitNot = 53,
  IsNaN = 54,
  Negate = 55,
  Not = 56,
  ToInt = 57,
  Add = 58,
  Subtract = 59,
  Multiply = 60,
  Divide = 61,
  BitAnd = 62,
  BitOr = 63,
  BitXor = 64,
  ShiftLeft = 65,
  ShiftRight = 66,
  ShiftRightUnsigned = 67,
  Equal = 68,
  AtMost = 69,
  Less = 70,
  Unequal = 71,
  IsNullish = 72,
  Closure = 75,
  TypeName = 76,
  CallSpread = 79,
  Try = 80,
  EndTry = 81,
  Catch = 82,
  Finally = 83,
  Throw = 84,
  Rethrow = 85,
  JumpOutOfTry = 86,
  New = 88,
  InstanceOf = 89,
  LooselyEqual = 91,
  LooselyUnequal = 92,
  Spec = 94,

  Label = 256,
  Constant,
  Load,
  /** Sets `result`, a local. Without one, it evaluates its operand in case that throws. */
  Assign,
  /** Sets `variable`, which is shared. */
  Store,
  Field,
  SetField,
}

/** The opcodes that the families above stand for. */
export enum Opcode {
  StoreLocal = 17,
  StoreGlobal = 18,
  LoadLocal = 21,
  LoadGlobal = 22,
  /** The next two are for the ASCII and the UTF-8 table, as after `BuiltinString`. */
  BuiltinField = 26,
  BuiltinString = 36,
  Integer = 40,
  Float = 41,
  LoadResult = 44,
  Undefined = 46,
  True = 48,
  False = 49,
  StoreCaptured = 73,
  LoadCaptured = 74,
  JumpIfResultNullish = 78,
  Null = 90,
  StoreResult = 93,
  /** From here up, an opcode is a small integer. */
  FirstSmallInteger = 0x80,
  Zero = 0x90,
}

/** These give a number or a boolean, cannot throw, and depend on nothing but their operands. */
export const ARITHMETIC_OPS = new Set([
  ...[
    Op.InfinityConstant,
    Op.NaNConstant,
    Op.Plus,
    Op.Negate,
    Op.Subtract,
    Op.Multiply,
    Op.Divide,
    Op.ToInt,
  ],
  ...[
    Op.BitNot,
    Op.BitAnd,
    Op.BitOr,
    Op.BitXor,
    Op.ShiftLeft,
    Op.ShiftRight,
    Op.ShiftRightUnsigned,
  ],
  ...[Op.Not, Op.ToBool, Op.IsUndefined, Op.IsNullish, Op.IsNaN, Op.TypeNumber, Op.Less, Op.AtMost],
  ...[Op.Equal, Op.Unequal, Op.LooselyEqual, Op.LooselyUnequal],
])

export const MAX_ARGUMENTS = 8
export const MAX_STACK_DEPTH = 16
/** An operand below this takes one byte. */
export const FIRST_LONG_OPERAND = 0xf8
