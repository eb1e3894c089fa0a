export * from './request'
export * from './score'
export * from './yaku'
