import ModbusRTU from 'modbus-serial';

export async function connectModbusSerial(port) {
  const client = new ModbusRTU();
  await client.connectTCP('127.0.0.1', { port });
  client.setID(1);
  return {
    read: async (address, count) => (await client.readInputRegisters(address, count)).data,
    close: () => new Promise((resolve) => client.close(resolve)),
  };
}
