export * from './patterns'
export * from './request'
export * from './score'
export * from './table'
